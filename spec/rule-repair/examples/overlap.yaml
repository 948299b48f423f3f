version: 1
module: rule-repair/overlap
values:
  live: &live { id: it, status: active }
  signed: &signed { <<: *live, failure_signatures: ["stall:b", "breach:a"] }
  proposal: &proposal { failure_signatures: ["breach:a"], tags: [mail, draft] }
  tagged: &tagged { <<: *live, tags: [mail, draft] }
  generic: &generic [mail, outcome_correct, breach, stall, regression, trend, global, tool, error]
  covered: &covered { id: it }
exports:
  STOP_WORDS:
    [
      {
        gives:
          [
            a,
            an,
            and,
            are,
            as,
            at,
            be,
            by,
            for,
            from,
            if,
            in,
            is,
            it,
            of,
            on,
            or,
            that,
            the,
            then,
            this,
            to,
            when,
            with,
            you,
            your,
          ],
      },
    ]
  GENERIC_TAGS:
    [
      {
        gives:
          {
            length: 15,
            includes:
              [outcome_correct, step_efficiency, breach, stall, regression, trend, global, tool, error],
          },
      },
    ]
  wordsOf:
    - { given: ["Don’t e-mail 2 CAFE\u0301S!"], gives: [don, t, e, mail, "2", "cafe\u0301s"] }
    - { given: ["?"], gives: [] }
  isLive:
    - { given: [{ status: active }], gives: true }
    - { given: [{ status: candidate }], gives: true }
    - { given: [{ status: retired }], gives: false }
  coveringRule: # the proposal, and the stored rules
    - {
        given: [{ rule: Check twice. }, [{ id: it, status: retired, scope: other, rule: "check,  TWICE" }]],
        gives: *covered,
      }
    - { given: [{ rule: Check twice. }, [{ <<: *live, rule: Checkt wice. }]], gives: absent }
    - { given: [{ rule: Check twice. }, [{ id: it, status: retired, rule: Twice check. }]], gives: absent }
    - { given: [{ rule: Check twice. }, [{ <<: *live, scope: other, rule: Twice check. }]], gives: absent }
    # Stop words do not count, and any other word does.
    - given:
        - rule: check a an and are as at be by for from if in is it of on or that the then this to when with you your
        - [{ <<: *live, rule: check twice }]
      gives: *covered
    - { given: [{ rule: not check }, [{ <<: *live, rule: check twice }]], gives: absent }
    # Generic tags do not count, and one other is too few.
    - {
        given: [{ rule: 1 2 3, tags: *generic }, [{ <<: *live, tags: *generic, rule: 1 2 4 }]],
        gives: absent,
      }
    - { given: [{ rule: 1 2 3 }, [{ <<: *signed, tags: [mail, draft], rule: 1 2 4 }]], gives: absent }
    - {
        given: [{ <<: *proposal, rule: 1 2 3 }, [{ <<: *live, tags: [mail, other], rule: 1 2 4 }]],
        gives: absent,
      }
    # With a shared signature: a Jaccard index of 0.3, or a containment of 0.55. Each is met exactly, and then just missed.
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 }
        - [{ <<: *signed, rule: 1 2 3 51 52 53 54 }]
      gives: *covered # 3 words shared, of 6 and 7
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 }
        - [{ <<: *signed, rule: 1 2 3 4 5 51 52 53 54 55 56 57 }]
      gives: absent # 5 words shared, of 10 and 12
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 }
        - [{ <<: *signed, rule: 1 2 3 4 5 6 7 8 9 10 11 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 }]
      gives: *covered # 11 words shared, of 20 and 28
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 11 }
        - [{ <<: *signed, rule: 1 2 3 4 5 6 51 52 53 54 55 56 57 58 59 60 }]
      gives: absent # 6 words shared, of 11 and 16
    # With two shared tags: a Jaccard index of 0.4, or a containment of 0.65. Each is met exactly, and then just missed.
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 }
        - [{ <<: *tagged, rule: 1 2 3 4 51 52 53 }]
      gives: *covered # 4 words shared, of 7 and 7
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 }
        - [{ <<: *tagged, rule: 1 2 3 4 5 6 7 8 9 51 52 53 54 55 56 57 58 }]
      gives: absent # 9 words shared, of 15 and 17
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 }
        - [{ <<: *tagged, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 51 52 53 54 55 56 57 58 59 60 61 62 63 }]
      gives: *covered # 13 words shared, of 20 and 26
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 }
        - [{ <<: *tagged, rule: 1 2 3 4 5 6 7 8 9 51 52 53 54 55 56 57 58 59 60 }]
      gives: absent # 9 words shared, of 14 and 19
    # With neither: a Jaccard index of 0.72, or a containment of 0.88. Each is met exactly, and then just missed.
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 }
        - [{ <<: *live, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 51 52 53 54 }]
      gives: *covered # 18 words shared, of 21 and 22
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 }
        - [{ <<: *live, rule: 1 2 3 4 5 51 }]
      gives: absent # 5 words shared, of 6 and 6
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 }
        - [{ <<: *live, rule: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 51 52 53 54 55 56 }]
      gives: *covered # 22 words shared, of 25 and 28
    - given:
        - { <<: *proposal, rule: 1 2 3 4 5 6 7 8 }
        - [{ <<: *live, rule: 1 2 3 4 5 6 7 51 52 }]
      gives: absent # 7 words shared, of 8 and 9
