import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** Starts a file of processes/, and gives it one request. The process ends with `stop`, or with this one. */
export async function startChild<Answer>(
  name: string,
  request: object,
): Promise<{ answer: Answer; stop: () => Promise<void> }> {
  const child = fork(new URL(`processes/${name}.ts`, import.meta.url));
  const exit = once(child, 'exit');
  await nextMessage(child, name);
  child.send(request);
  const stop = async (): Promise<void> => {
    child.kill();
    await exit;
  };
  return { answer: (await nextMessage(child, name)) as Answer, stop };
}

export async function askChild<Answer>(name: string, request: object): Promise<Answer> {
  const { answer, stop } = await startChild<Answer>(name, request);
  await stop();
  return answer;
}

/** The child's side. */
export async function answerParent<Request>(work: (request: Request) => Promise<object>): Promise<void> {
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
  const [request] = (await once(process, 'message')) as [Request];
  process.send?.(await work(request));
}

function nextMessage(child: ChildProcess, name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    child.once('message', resolve).once('exit', (code) => reject(new Error(`${name} exited with ${code}`)));
  });
}
