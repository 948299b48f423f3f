version: 1
functions:
  landRank(land):
    is: >-
      0 for `private`, 1 for `shared` and 2 for `public`.
  pollDelay(every_ms, failures):
    is: >-
      `max(every_ms, min(3600000, every_ms * 2^failures))`.
  mayRequest(request, principal, held):
    is: >-
      True for `status`. `grant` and `revoke` need the principal `owner`. `bind` and `unbind` need the grant
      `bind`, and the rest need `install`.
  mayUse(held):
    is: >-
      True if the grants include `read`, `write` or `sense`.
  missingCredentials(pack, bound, webhook):
    is: >-
      The pack's credentials that are not bound, of those that go to an `env`, `file` or `header` or that
      sign the named webhook. If the pack has no command, no poll and no webhook whose secret is bound, all
      of its credentials count.
  widening(before, after):
    is: >-
      Which grants an upgrade widens. All three if there is no `before`, or if the adapter or where a
      credential goes has changed. Otherwise the grant of each command or trigger that is new, has a wider
      land, has lost `destructive`, has lost `confirm` and is not destructive, or differs in anything else
      but its description, land and those two marks.
types:
  pack code:
    adapter-failed: The program or API failed.
    timed-out: It did not answer in time.
    cancelled: The caller cancelled the request.
    invalid-pack: The pack fails lint.
    invalid-input: The input or the credential does not fit.
    unknown-pack: The pack is not installed.
    unknown-command: It has no such command or trigger.
    no-grant: The principal lacks the grant.
    land-exceeded: The audience is wider than the rule allows.
    not-confirmed: The person did not say yes.
    no-confirmer: There is nobody to ask.
    bad-signature: The webhook is not signed with the binding.
    changed: The installed files are not those that were authorised.
    disabled: The pack is disabled.
    no-binding: A credential has no binding.
    no-program: The program cannot be found.
    no-sandbox: Nothing can confine the program.
    inbox-full: The inbox has no room for an event.
