# How `init` weighs a tracker's history. docs/init.md gives the method, and docs/accuracy.md its figures.

rules:
  # The share of new issues on which a clue must be expected to be right.
  least_precision: 0.72
  # An issue counts half once this share of the labelled history has come after it.
  half_life: 0.6
  # It also counts half once its clue has matched this many newer ones, so a common clue is judged by today's habits.
  matches_half_life: 25
  # The newest share of the labelled history, and how often a clue must have been right there.
  recent_share: 0.25
  least_recent_precision: 0.6
  # A label is out of use once it has missed this many of its usual turns.
  turns_missed: 8
  most_clues_a_label: 8

  # A clue starts as if it had been tried on `doubt` issues and been right on the share `prior` of them.
  # It needs `least_right` issues of its own.
  named:
    # The name of a label in a category, such as `backend:MIPS`, in the title.
    component: { prior: 0.6, doubt: 3, least_right: 2 }
    title: { prior: 0.6, doubt: 3, least_right: 3 }
    # Several words for one subject. They are picked for having been right, so they need a longer record than one.
    together: { prior: 0.6, doubt: 3, least_right: 5 }
    # One word of a longer name, or one signature of a kind that the name suggests.
    part: { prior: 0.3, doubt: 4, least_right: 3 }
    fact: { prior: 0.55, doubt: 3, least_right: 3 }
    body: { prior: 0.1, doubt: 7, least_right: 5 }
  # Among many words some fit by chance, so these doubts are multiplied by the logarithm of the number tried.
  found:
    opening: 0.7
    title: 1.1
    heading: 1
    answer: 1
    fact: 1.5
    body: 1.6
  least_right_found: 5
  # With no name to vouch for it, a clue must also have been right this often in the newest part.
  least_recent_found: 2
  # A title says what an issue is about. A word or fact elsewhere may be by the way, so it must hardly ever be wrong.
  least_share_beyond_title: 0.9
  # It must also have been right for this many reporters.
  least_reporters: 3

  # A named clue that falls short is still shown, commented out, if it does this well.
  near_miss: { least_right: 5, least_precision: 0.35, least_recall: 0.3 }

# Words that make no rule, however well they fit.
stop_words: >-
  a about after all also am an and any are as at be because been before being both but by can cannot could did do does
  doesn don each either else even for from get got had has have here how however i if in into is isn it its just let like
  may me might more most much must my no nor not now of on one only or other our out over same see seems since so some
  still such than that the their them then there these they this those through to too under up us use used using very
  via was we were what when where whether which while who why will with without would you your
  http https www com org github

# When a label of the project's takes the place of ours, and when ours says nothing about an issue of this tracker.
ours:
  least_precision_to_map: 0.85
  least_recall_to_map: 0.6
  least_failures: 10
  most_of_one_kind: 0.5
  most_of_one_vendor: 0.8
  nearly_all: 0.9
  least_with_vendor: 0.05

version_field:
  # The share of recent reports that must give a version for it to be proposed, and for it to be asked for at once.
  least_to_propose: 0.15
  least_to_ask: 0.5
  # Faultline has requests of its own for these.
  built_in: [cuda, rocm, hip, oneapi, vulkan, driver, runtime, toolkit, compiler, gcc, g++, clang, llvm, msvc, nvcc, rustc]
  # Other people's software, unless it is the project's own name.
  others:
    [os, system, operating, kernel, linux, ubuntu, debian, fedora, centos, windows, macos, osx, darwin, android, ios, wsl,
     browser, chrome, firefox, python, pip, conda, node, npm, java, cmake, ninja, make, git, docker, libc, glibc, xcode,
     gpu, cpu, bios, vbios, firmware, nvidia, amd, intel, mesa, opencl, opengl, cudnn, nccl, torch, pytorch, tensorflow,
     jax, numpy, triton, transformers, mime, api, abi, latest, last, previous, old, older, new, newer, working]
