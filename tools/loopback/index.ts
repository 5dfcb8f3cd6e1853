/**
 * A GitHub on the loopback interface, for the end-to-end tests, the demo and the benchmarks.
 *
 *     const github = await startGitHub();
 *     const server = await startFaultline(github);
 *     const repository = github.createRepository('acme/kernels');
 *     github.install(repository);
 *     const issue = repository.openIssue({ title: 'Crash', body: 'CUDA error: out of memory' });
 *     await server.settled();
 *     // Look at issue.labels, issue.botComments, github.writes and github.violations.
 *     await server.stop();
 *     await github.stop();
 *
 * What people can do is the methods of the classes in state/. Each gives the delivery that it caused; one that
 * creates something gives that, with the delivery as its `delivery`.
 */
export { startFaultline, withFaultline, type Faultline, type FaultlineOptions } from './faultline.js';
export { startGitHub, type GitHub, type GitHubOptions } from './github.js';
export type { Call, Fault, FaultHook } from './http/api.js';
export type { Comment } from './state/comment.js';
export type { Installation } from './state/installation.js';
export type { Issue } from './state/issue.js';
export type { Repository } from './state/repository.js';
export { MAINTAINER, REPORTER } from './state/world.js';
export { freePort, until } from './waiting.js';
export type { Delivery } from './webhooks.js';
