// The shape of a job's log in GitHub Actions, as the runner writes it.

const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z`;
/** The timestamp of any line but an error. An error's time shows whether it belongs to the failed step. */
const NEEDLESS_TIME = new RegExp(String.raw`^${TIME} (?!##\[error\])`, 'gm');
const ERROR = new RegExp(String.raw`^(?:(${TIME}) )?(##\[error\].*)`);
const STEP_TITLE = '##[group]Run ';
/** A script can open a group with such a title too, but only the runner goes on with the script or its inputs. */
// eslint-disable-next-line no-control-regex -- the runner prints a script in colour
const STEP_DESCRIPTION = /^(?:\x1b\[36;1m|(?:with|env):$|shell: |##\[endgroup\])/;
const STEP_INPUT = /^ {2}[\w-]{1,80}: /;
const END_OF_GROUP = '##[endgroup]';
const CLEANING_UP = 'Post job cleanup.';
const BOOKKEEPING = /^##\[(?:endgroup|debug|start-action|end-action|add-matcher|remove-matcher)/;
/** A step's description is taken to end after this many lines, even without `##[endgroup]`. */
const LONGEST_DESCRIPTION = 1000;

export function withoutTimes(text: string): string {
  return text.replace(NEEDLESS_TIME, '');
}

export interface StepListener {
  /** A step begins. `isCleanUp` marks one that the runner adds at the end of the job. */
  onStep(isCleanUp: boolean): void;
  /** One of the step's inputs or variables. Its script is left out, since it may spell an error without being one. */
  onInput(line: string): void;
  onOutput(line: string): void;
  /** Output that is marked as an error. `time` is NaN where the line has none. */
  onError(line: string, time: number): void;
}

/** Takes the lines of a job's log, after `withoutTimes`, and says what each is. */
export class StepSplitter {
  private title: string | null = null;
  private descriptionLeft = 0;

  constructor(private readonly listener: StepListener) {}

  add(line: string): void {
    const { listener, title } = this;
    this.title = null;
    if (title !== null && (STEP_DESCRIPTION.test(line) || line === title)) {
      listener.onStep(false);
      this.descriptionLeft = LONGEST_DESCRIPTION;
    }
    const error = line.includes('##[error]') ? ERROR.exec(line) : null;
    if (error || line === END_OF_GROUP) this.descriptionLeft = 0;

    if (error) listener.onError(error[2] ?? '', Date.parse(error[1] ?? ''));
    else if (this.descriptionLeft-- > 0) {
      if (STEP_INPUT.test(line)) listener.onInput(line);
    } else if (line.startsWith(STEP_TITLE)) this.title = line.slice(STEP_TITLE.length);
    else if (line === CLEANING_UP) listener.onStep(true);
    else if (!BOOKKEEPING.test(line)) listener.onOutput(line);
  }
}
