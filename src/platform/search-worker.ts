import { type Remote, wrap } from 'comlink';
import { type Jobs, jobsWith, READY_JOBS } from '../logic/games.ts';
import { isSame } from '../logic/progress/checksum.ts';
import { type Language, spoken } from '../logic/say.ts';
import type { Cancel, JobRunner } from '../play/environment.ts';
import { startWorker } from './linker.ts';
import type { Offered } from './worker-entry.ts';

interface Job {
  readonly name: keyof Jobs;
  readonly args: readonly unknown[];
  onAnswer(answer: unknown): void;
  /** How many workers have fallen silent over it. */
  silences: number;
  /** Whether its code has ever failed to arrive. */
  isStranded?: boolean;
}

interface Thread {
  readonly worker: Worker;
  readonly remote: Remote<Offered>;
  /** Otherwise it has the code of the ready jobs alone. */
  readonly isWhole: boolean;
  /** What it was last told to speak: hints and reviews are worded there. */
  language?: Language;
}

/** Lets the player's own move reach the screen before a search holds the page. */
const ON_PAGE_DELAY_MS = 20;
/** How long a worker may take to greet a job, and then to answer it. Both double, so a slow device gets there. */
const GREETING_MS = 4000;
const ANSWER_MS = 8000;
const RETRY_MS = 3000;

/**
 * Runs jobs one at a time in a worker, or on the page where none can start. A browser short of memory ends a worker
 * without a word, so one that stays silent is replaced and asked again.
 */
export class SearchWorker implements JobRunner {
  private thread: Thread | null = null;
  private hasFailed = false;
  private running: Job | null = null;
  /** Counts the tries, so that what one of them left waiting can tell that it is over. */
  private turn = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly queue = new Set<Job>();

  /** `onStranded` hears of a job that must wait for the network to bring its code. */
  constructor(private readonly onStranded?: () => void) {}

  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    onAnswer: (answer: ReturnType<Jobs[Name]>) => void,
  ): Cancel {
    const job: Job = { name, args, onAnswer, silences: 0 };
    this.queue.add(job);
    // Starting a worker is slow, so it gets a task of its own.
    if (this.thread) this.next();
    else setTimeout(() => this.next());
    return () => {
      this.queue.delete(job);
      if (this.running !== job) return;
      // A search cannot be interrupted, so its worker goes.
      this.dismiss();
      this.running = null;
      queueMicrotask(() => this.next());
    };
  }

  private next(): void {
    const [job] = this.queue;
    if (this.running || !job) return;
    this.queue.delete(job);
    this.running = job;
    this.ask(job);
  }

  private async ask(job: Job): Promise<void> {
    if (this.hasFailed) return this.runHere(job);
    const needsWhole = !(job.name in READY_JOBS);
    if (needsWhole && !this.thread?.isWhole) this.dismiss();
    const turn = this.newTurn();
    try {
      const thread = this.thread ?? (await this.hire(turn, needsWhole));
      if (!thread) return;
      this.thread = thread;
      const { remote } = thread;
      const greeting = thread.language === spoken() ? remote.ping() : remote.speak(spoken());
      thread.language = spoken();
      const answer = remote.run(job.name, job.args);
      this.beware(job, GREETING_MS, job.silences > 0);
      greeting.then(() => turn === this.turn && this.beware(job, ANSWER_MS, false));
      answer.then<unknown, unknown>(
        (value) => turn === this.turn && this.finish(job, () => value),
        () => turn === this.turn && this.runHere(job),
      );
    } catch (error) {
      // A browser that forbids workers says so with one of these. Any other fault may pass.
      this.hasFailed = error instanceof DOMException;
      if (turn === this.turn) this.runHere(job);
    }
  }

  /** After a silence, asks a new worker, or else the page. */
  private beware(job: Job, patience: number, isLastTry: boolean): void {
    this.after(patience * 2 ** job.silences, () => {
      job.silences++;
      this.dismiss();
      if (isLastTry) this.runHere(job);
      else this.ask(job);
    });
  }

  private async runHere(job: Job): Promise<void> {
    const turn = this.newTurn();
    const jobs = await jobsWith(job.name).catch(() => null);
    if (turn !== this.turn) return;
    if (jobs) {
      const work = (): unknown => Reflect.apply(jobs[job.name], undefined, job.args);
      return this.after(ON_PAGE_DELAY_MS, () => this.finish(job, work));
    }
    if (!job.isStranded) this.onStranded?.();
    job.isStranded = true;
    this.after(RETRY_MS, () => this.ask(job));
  }

  private finish(job: Job, answer: () => unknown): void {
    this.newTurn();
    this.running = null;
    const twins = [...this.queue].filter(({ name, args }) => name === job.name && isSame(args, job.args));
    try {
      const value = answer();
      job.onAnswer(value);
      // A link asks for its pond ahead, and again as it opens.
      for (const twin of twins) if (this.queue.delete(twin)) twin.onAnswer(value);
    } finally {
      this.next();
    }
  }

  /** Null if the job was cancelled meanwhile. */
  private async hire(turn: number, isWhole: boolean): Promise<Thread | null> {
    const worker = await startWorker(isWhole);
    if (turn !== this.turn) {
      worker.terminate();
      return null;
    }
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.thread?.worker !== worker) return;
      this.hasFailed = true;
      this.dismiss();
      if (this.running) this.runHere(this.running);
    });
    return { worker, remote: wrap<Offered>(worker), isWhole };
  }

  private dismiss(): void {
    this.newTurn();
    this.thread?.worker.terminate();
    this.thread = null;
  }

  private newTurn(): number {
    clearTimeout(this.timer);
    return ++this.turn;
  }

  private after(delay: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, delay);
  }
}
