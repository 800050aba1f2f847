import type { ChapterScript } from './script.ts';

export const BASIC: ChapterScript = {
  mode: 'basic',
  blurb: 'lesson.basic.blurb',
  game: { side: 'dandelion', computer: 'medium' },
  lessons: [
    {
      id: 'basic-share-lines',
      title: 'lesson.basicShareLines.title',
      ideas: ['share-lines'],
      rule: 'lesson.basicShareLines.rule',
      shownOn: { moves: 'b4 N d4 N d5 W e4 N' },
      slides: [
        { text: 'lesson.basicShareLines.slide1', winds: 'N E S W' },
        { text: 'lesson.basicShareLines.slide2', cells: 'a1 c1 a2 c2 a3 c3' },
        { text: 'lesson.basicShareLines.slide3', cells: 'a1 c1 a2 a3' },
        { play: 'e5', text: 'lesson.basicShareLines.slide4', cells: 'a1 c1 a2 c2 a3 c3' },
      ],
      task: 'lesson.basicShareLines.task',
      exercises: [
        { moves: 'c1 S d1 N d5 W e2 N', answers: 'e5' },
        { moves: 'c3 E c4 N a3 S d4 N e4 S', answers: 'e1 e2' },
        { moves: 'c3 E c4 W c2 E', answers: 'a2 b2' },
      ],
      puzzles: [3, 9],
    },
    {
      id: 'basic-big-gust',
      title: 'lesson.basicBigGust.title',
      ideas: ['big-gust'],
      rule: 'lesson.basicBigGust.rule',
      shownOn: { moves: 'a3 E a4 E c5 N a5' },
      slides: [
        { text: 'lesson.basicBigGust.slide1', cells: 'b1 d1 e1 b2 d2 e2 b5 d5 e5' },
        { text: 'lesson.basicBigGust.slide2', cells: 'b5 d5 e5', winds: 'E' },
        { play: 'E', text: 'lesson.basicBigGust.slide3', cells: 'b1 d1 e1 b2 d2 e2' },
      ],
      task: 'lesson.basicBigGust.task',
      exercises: [
        { moves: 'c3 S c2 S e1 N e2 W d3', answers: 'S' },
        { moves: 'c3 S c1 W e3 E c2 N e5', answers: 'W' },
      ],
      puzzles: [1, 10, 16],
    },
    {
      id: 'basic-room',
      title: 'lesson.basicRoom.title',
      ideas: ['room'],
      rule: 'lesson.basicRoom.rule',
      shownOn: { moves: 'b1 N b3 E b2 W e5 S' },
      slides: [
        { text: 'lesson.basicRoom.slide1', cells: 'c2 d2 e2 e4 a5 c5 d5' },
        { text: 'lesson.basicRoom.slide2', cells: 'c2 d2 e2 a5 c5 d5', winds: 'E W' },
        { play: 'c2', text: 'lesson.basicRoom.slide3', cells: 'a5 c5 d5', winds: 'W' },
        { play: 'W', text: 'lesson.basicRoom.slide4', cells: 'd2 e2 a4 c4 d4 e4' },
      ],
      task: 'lesson.basicRoom.task',
      exercises: [
        { moves: 'c3 W c2 E a2 S b2 N b4 E', answers: 'd5' },
        { moves: 'c3 N b4 W c4 E b2 S b1 E', answers: 'a2' },
        { moves: 'c3 W b5 E b1 N c4 N e1 E', answers: 'a4' },
      ],
      puzzles: [17, 23, 28],
    },
    {
      id: 'basic-take-spares',
      title: 'lesson.basicTakeSpares.title',
      ideas: ['take-spares'],
      rule: 'lesson.basicTakeSpares.rule',
      shownOn: { moves: 'c3 W d2 S c2 S b5 N e3' },
      slides: [
        { text: 'lesson.basicTakeSpares.slide1', cells: 'a1 a4' },
        { text: 'lesson.basicTakeSpares.slide2', cells: 'e2 e5' },
        { play: 'E', text: 'lesson.basicTakeSpares.slide3', cells: 'a1 a4' },
      ],
      task: 'lesson.basicTakeSpares.task',
      exercises: [
        { moves: 'd5 N b5 E b1 S c1 S a3', answers: 'W' },
        { moves: 'c3 E c2 W e2 E d5', answers: 'S' },
      ],
      puzzles: [20, 26],
    },
  ],
};
