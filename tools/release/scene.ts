import { MAINTAINER, type GitHub, type Repository } from '../loopback/index.js';

const fenced = (text: string): string => `\`\`\`\n${text}\n\`\`\``;

export const SCENE_SETTINGS = 'footer: Thanks for the report.';

/** A GPU failure that names no version. */
export const gpuReport = (error: string): { title: string; body: string } => ({
  title: `Training stops with ${error}`,
  body: `It stops after a while on my RTX 4090:\n${fenced(`RuntimeError: CUDA error: ${error}`)}`,
});

/** A compiler crash that leaves nothing to ask for. */
export const crashIn = (pass: string): { title: string; body: string } => ({
  title: `Crash in ${pass}`,
  body: `clang version 18.1.3\n\nTo reproduce:\n${fenced('clang -O2 -c kernel.c')}\n\n${fenced(
    `clang: /src/llvm/lib/CodeGen/${pass}.cpp:214: void llvm::${pass}::run(): Assertion \`is${pass}Ready()' failed.`,
  )}`,
});

/** The issues of the scene, by what people did to them. */
export const SCENE = {
  original: 1,
  linked: 2,
  notDuplicate: 3,
  linkLabelRemoved: 4,
  closedByCommand: 5,
  asked: 6,
  commentDeleted: 7,
  commentEdited: 8,
  labelRemoved: 9,
  ignored: 10,
  strangersCommand: 11,
  knownHome: 12,
  retriaged: 13,
} as const;

/** The repository and its installation get the same ids each time, since they are made first. */
export function setUpScene(github: GitHub): Repository {
  const repository = github.createRepository('acme/kernels');
  github.webhooks.hold();
  github.install(repository);
  repository.push('.github/faultline.yml', SCENE_SETTINGS);
  return repository;
}

/** Every command and every overruling, once. `settle` waits for the App after each step. */
export async function playScene(repository: Repository, settle: () => Promise<void>): Promise<void> {
  const reports = [
    ...[1, 2, 3, 4].map(() => crashIn('Scheduler')),
    crashIn('Spiller'),
    ...[
      'an illegal memory access was encountered',
      'unspecified launch failure',
      'no kernel image is available for execution on the device',
      'CUBLAS_STATUS_EXECUTION_FAILED',
      'the launch timed out and was terminated',
      'misaligned address',
    ].map(gpuReport),
    { title: 'Tiles come out blurred', body: 'Only on large pictures.' },
    crashIn('Scheduler'),
  ];
  const at = (name: keyof typeof SCENE) => repository.issue(SCENE[name]);
  const steps = [
    // Each by another person, since a regular reporter is not asked for versions.
    ...reports.map((report, place) => () => repository.openIssue({ ...report, by: `reporter-${place}` })),
    () => at('notDuplicate').comment('/faultline not-duplicate'),
    () => at('linkLabelRemoved').unlabel('possible-duplicate'),
    () => at('closedByCommand').comment('/faultline duplicate #1', MAINTAINER),
    () => at('commentDeleted').botComments[0]?.delete(),
    () => at('commentEdited').botComments[0]?.edit('Just the driver, please.', MAINTAINER),
    () => at('labelRemoved').unlabel('gpu: nvidia'),
    () => at('ignored').comment('/faultline ignore', MAINTAINER),
    () => at('strangersCommand').comment('/faultline ignore', 'passer-by'),
    () => at('knownHome').comment('/faultline known tile cache smudged', MAINTAINER),
    () => at('retriaged').comment('/faultline not-duplicate'),
    () => at('retriaged').comment('/faultline retriage', MAINTAINER),
  ];
  for (const step of steps) {
    repository.world.clock.advance(2);
    step();
    await settle();
  }
}
