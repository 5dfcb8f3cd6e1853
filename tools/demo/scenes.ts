import type { Issue, Repository } from '../loopback/index.js';

export interface Scene {
  heading: string;
  /** Does what a person would, and gives the issue to look at afterwards. */
  act: (repository: Repository) => Issue;
}

const fenced = (...lines: string[]): string => ['```', ...lines, '```'].join('\n');

export const scenes: Scene[] = [
  {
    heading: 'A report without versions gets one request',
    act: (repository) =>
      repository.openIssue({
        title: 'Blur filter crashes on large images',
        body: [
          'The blur filter dies on anything wider than 4096 pixels.',
          fenced(
            '[info] loaded 8192x8192 image',
            'RuntimeError: CUDA error: an illegal memory access was encountered',
            'make: *** [Makefile:31: check] Error 1',
          ),
        ].join('\n'),
      }),
  },
  {
    heading: 'The reporter answers, and the same comment is brought up to date',
    act: (repository) =>
      repository
        .issue(1)
        .comment(
          [
            'Driver version 550.54.15, CUDA 12.4, on an RTX 4090. To reproduce:',
            fenced('$ python -m pixelforge blur --size 8192 --radius 9'),
          ].join('\n'),
        ).issue,
  },
  {
    heading: 'Versions that do not fit together get a diagnosis',
    act: (repository) =>
      repository.openIssue({
        title: 'Nothing runs after the upgrade',
        by: 'second-reporter',
        body: [
          'Built with CUDA 12.1. The machine has an A100 with driver version 515.48.07.',
          fenced("CUDA driver error 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION' (222)"),
        ].join('\n'),
      }),
  },
  {
    heading: 'A linker error is labelled, and nobody is asked for a driver version',
    act: (repository) =>
      repository.openIssue({
        title: 'Examples do not link',
        by: 'third-reporter',
        body: [
          'With gcc 13.2.0:',
          fenced(
            '$ cmake --build build --target examples',
            "/usr/bin/ld: /srv/ci/build/resize.o: in function `main':",
            "resize.cpp:(.text+0x4f): undefined reference to `pixelforge::TilePool::reserve(unsigned long)'",
            'collect2: error: ld returned 1 exit status',
          ),
        ].join('\n'),
      }),
  },
  {
    heading: 'The same bug in other words is linked to the first report',
    act: (repository) =>
      repository.openIssue({
        title: 'Build fails on Ubuntu 24.04',
        by: 'fourth-reporter',
        body: fenced(
          '[ 97%] Linking CXX executable sharpen',
          "/usr/bin/ld: /tmp/ccQ1x7Zk.o: in function `main':",
          "sharpen.cpp:(.text+0x1b2): undefined reference to `pixelforge::TilePool::reserve(unsigned long)'",
          'collect2: error: ld returned 1 exit status',
        ),
      }),
  },
  {
    heading: 'An issue that shows no failure gets nothing',
    act: (repository) =>
      repository.openIssue({
        title: 'Support 16-bit PNG',
        by: 'fifth-reporter',
        body: 'It would be good to keep the full depth, and to give a clearer error for formats that are not supported.',
      }),
  },
];
