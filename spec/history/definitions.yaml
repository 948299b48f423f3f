version: 1
functions:
  cutText(text, max_bytes):
    wording: true
    is: >-
      The text if it fits. Otherwise as many whole characters from its start as fit together with a notice
      of the cut, which gives the original size.
  replayedArguments(call):
    wording: true
    is: >-
      The call's arguments if they are a JSON object of at most 512 levels, and `{}` if they are empty. Over
      65536 bytes, an object whose `omitted` gives their size. Otherwise an object whose `malformed` is
      `cutText(arguments, 1024)`.
  callIdFor(given, taken):
    is: >-
      `given` if it is 1 to 64 visible ASCII characters and is not taken. Otherwise `STEM_N` for the least
      free N above the number of taken ids. The stem is the first 30 UTF-16 units of `given`, with `_` for
      each that is not an ASCII letter, digit, `_` or `-`, or is `call` if that is empty.
  legalToolName(name):
    is: >-
      The name if it is 1 to 64 ASCII letters, digits, `_` and `-`. Otherwise its first 55 UTF-16 units with
      `_` for each other one, then `_` and the first 8 hexadecimal digits of the SHA-256 of the name as a
      JSON string.
  turns(items, wire):
    is: >-
      The items in groups of `said`, `results` and `prompts`. Blank text items and the opaque items of other
      wires are left out. An item from the model opens a new group if the current one has a result or a
      prompt.
  resultOf(call, outcome):
    wording: true
    is: >-
      For `ran`, the tool's output as text within the call's `maxBytes`, with the tool's own `failed`. Notes
      from hooks make it a JSON object with `hook_notes`, and a blank failure gets a sentence. Any other
      outcome is a failure, which says that the call may have had its effect if it was `interrupted`, and
      otherwise why it did not run.
  outcomeAfterCrash(call):
    is: >-
      `ran` if it had finished, `interrupted` if it had only started, and otherwise `skipped`.
  resultIndex(items, positions, position):
    is: >-
      The index just after the last item that is no result, or is the result of a call whose position is
      less than `position`. A call that `positions` lacks has position 0.
  elideResults(items, free_bytes, spare_bytes, skills):
    wording: true
    is: >-
      Spares the newest result, and those before it while all that are spared fit in `spare_bytes`. Of the
      rest, oldest first, replaces the text with a marker that gives its size, until `free_bytes` are freed.
      It passes over skills, markers, and results that would not shrink. An item's size is that of its JSON.
  foldEnd(items, wanted_bytes, skills):
    is: >-
      The first index after 0 that opens a turn and has at least `wanted_bytes` between item 0 and itself,
      not counting skills. Failing that, the last index that opens a turn, or 1. A user item opens a turn,
      and so does an item from the model that follows none.
  foldHistory(items, end, summary, prompts, skills):
    wording: true
    is: >-
      Of the items before `end`, the first, those in `prompts`, and the prompt that stands for each loaded
      skill. Then a user item with the summary, and the items from `end` on.
  transcriptOf(items, window):
    wording: true
    is: >-
      A labelled entry for each item that is not opaque, with the whole cut to `most = min(131072, 2 *
      window)` bytes. An earlier summary is cut to `kept`, the lesser of half of that and the size of such
      summaries. Every other entry is cut to `floor((most - kept) / count of items) - 100` bytes, but to at
      least 200 and at most 4096.
  cutLongest(items, max_bytes, prompts):
    wording: true
    is: >-
      From the largest item down, cuts the text of each to 8192 bytes until all fit in `max_bytes`. It
      passes over calls, opaque items and `prompts`.
  loadedSkills(items, tool, names):
    wording: true
    is: >-
      For each of the names, the newest item that holds that skill, paired with the prompt that would stand
      for it. Such an item is that prompt itself, or the successful result of a call to `tool` that gives
      only the name.
  repeatsAgain(items, calls):
    is: >-
      True if there are calls, the last two turns made calls with the same names and parsed arguments in the
      same order, and each result of the last has the text of the one before. Of an elided result, only the
      size is compared.
  withoutAttachments(item, why):
    wording: true
    is: >-
      The item without its attachments. Its text gains a line for each, which gives its name or else its media
      type, and says why it is not shown. An item that has none is unchanged.
