# The least score for a link, and for showing an issue as related at each setting. Chosen from the curve that
# `tools/fit/links.ts` prints.
cutOffs:
  duplicate: 0.75
  sure: 0.6
  likely: 0.45
  # Never posted. The report page lists an open issue from this score up, for a person to judge.
  worthALook: 0.25

# The log odds that two issues are the same bug: the bias, plus each weight times its feature. Fitted by the same tool.
model:
  bias: -4.19
  weights:
    textHeld: 1.12
    ourTitle: 1.26
    theirTitle: 1.46
    rareWords: 0.24
    rareName: 0.36
    lead: 5.16
    sameText: 0.75
    sameError: 0.67
    freshError: 1.02
    weakError: 0.21
    errorWords: 0.97
    sameGpu: 1.3
    sameFrame: 1.11
    otherCaller: -0.82
    sameTest: 0.24
    authorsWording: -1.4
    authorsBatch: -1.15
    cited: 1.22
    distance: -0.31
