import type { ChapterScript } from './script.ts';

export const EXPERT: ChapterScript = {
  mode: 'expert',
  blurb: 'lesson.expert.blurb',
  game: { side: 'wind', computer: 'medium' },
  lessons: [
    {
      id: 'expert-bloom',
      title: 'lesson.expertBloom.title',
      ideas: ['bloom'],
      rule: 'lesson.expertBloom.rule',
      shownOn: { rock: 'f6', moves: 'b7 E b4 N a7 SE a3 NE g5 NW' },
      slides: [
        { text: 'lesson.expertBloom.slide1', cells: 'a5 b5 e5 a6 c6 c7 d7 g7', winds: 'S' },
        { text: 'lesson.expertBloom.slide2', cells: 'a4', winds: 'S' },
        { text: 'lesson.expertBloom.slide3', cells: 'f1 e2 g3 g4' },
        { play: 'f1', text: 'lesson.expertBloom.slide4', cells: 'd1 e1 f2 f3 f4', winds: 'S W' },
        { play: 'S', text: 'lesson.expertBloom.slide5', cells: 'e2', winds: 'SW W' },
      ],
      task: 'lesson.expertBloom.task',
      exercises: [
        { rock: 'e5', moves: 'g1 S d2 W d5 SE e7 SW a4 NW', answers: 'a6' },
        { rock: 'f6', moves: 'b4 N g1 S a1 W f4 SE a3 SW', answers: 'd7' },
      ],
    },
    {
      id: 'expert-rock',
      title: 'lesson.expertRock.title',
      ideas: ['cover-the-rest', 'shelter'],
      rule: 'lesson.expertRock.rule',
      shownOn: { rock: 'b1', moves: 'e3 NW c4 E f2 N b4 SW f6 NE a2 S' },
      slides: [
        { text: 'lesson.expertRock.slide1', cells: 'a1 d1', winds: 'W' },
        { text: 'lesson.expertRock.slide2', cells: 'a1' },
        { play: 'd1', text: 'lesson.expertRock.slide3', cells: 'b3', winds: 'SE W' },
        { play: 'W a1', text: 'lesson.expertRock.slide4', cells: 'a1' },
      ],
      task: 'lesson.expertRock.task',
      exercises: [
        { rock: 'f3', moves: 'b2 NW c5 SW d4 W c7 N g3 S f7 SE', answers: 'g2' },
        { rock: 'b5', moves: 'g3 SW c3 E d2 NE g6 W f1 SE', answers: 'a7' },
        { rock: 'f6', moves: 'c4 S b5 E e6 N g2 NW f7 SW', answers: 'g1' },
      ],
    },
    {
      id: 'expert-starve',
      title: 'lesson.expertStarve.title',
      ideas: ['starve'],
      rule: 'lesson.expertStarve.rule',
      shownOn: { rock: 'b1', moves: 'c4 W b5 SW e4 SE c7 N g2 NW e7' },
      slides: [
        { text: 'lesson.expertStarve.slide1', cells: 'd3 e3 c5 d5', winds: 'E' },
        {
          text: 'lesson.expertStarve.slide2',
          cells: 'e1 f1 d2 e2 f2 d3 e3 f3 g3 d4 f4 g4 c5 d5 e5 f5 g5 b6 d6 e6 f6 g6 d7 f7 g7',
          winds: 'E',
        },
        { play: 'S', text: 'lesson.expertStarve.slide3', cells: 'c5 b6 e6 g6 a7 b7' },
        { text: 'lesson.expertStarve.slide4', cells: 'd1 g1 d2 f2 f3 d4 f4 d6 f6' },
      ],
      task: 'lesson.expertStarve.task',
      exercises: [
        { rock: 'b1', moves: 'b3 N a4 SW g4 W a2 SE b7 S f3', answers: 'NW' },
        { rock: 'b2', moves: 'c6 S d5 W c2 N a7 SW d6 E a2', answers: 'SE' },
      ],
    },
    {
      id: 'expert-strand',
      title: 'lesson.expertStrand.title',
      ideas: ['strand'],
      rule: 'lesson.expertStrand.rule',
      shownOn: { rock: 'a5', moves: 'e7 W b6 N d1 NW d5 NE d3 SE c1' },
      slides: [
        { text: 'lesson.expertStrand.slide1', cells: 'a1 a2 a4 a6', winds: 'S SW' },
        { text: 'lesson.expertStrand.slide2', cells: 'a6', winds: 'S' },
        { play: 'S', text: 'lesson.expertStrand.slide3', cells: 'a1 a2 a4 a6', winds: 'SW' },
      ],
      task: 'lesson.expertStrand.task',
      exercises: [
        { rock: 'f7', moves: 'c4 SE c6 S e4 NW f6 SW d2 E a7', answers: 'W' },
        { rock: 'g7', moves: 'e3 NW b5 SE g4 N a2 W b6 SW b7', answers: 'E' },
      ],
    },
  ],
};
