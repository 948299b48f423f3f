version: 1
operators:
  isSet: { is: Its operand is not null., examples: [[0], [false], [null]] }
  isTrue: { is: Its operand is the boolean `true`., examples: [[true], [false], [1], [null]] }
  equals:
    is: Its two operands have the same type and value.
    examples: [[a, a], [1, 2], [1, true], [0, false], [null, null]]
  isOneOf: { is: Its first operand equals one of the others., examples: [[429, 408, 429], ["429", 429]] }
  atLeast:
    is: Both operands are numbers, and the first is not less than the second.
    examples: [[2, 2], [1, 2], [2, null], [true, 1]]
  exceeds:
    is: Both operands are numbers, and the first is greater.
    examples: [[3, 2], [2, 2], [null, -1]]
  all: { is: Every condition holds., examples: [[true, true], [true, false]] }
  any: { is: At least one condition holds., examples: [[false, true], [false, false]] }
  none: { is: No condition holds., examples: [[null], [false, true]] }
functions:
  add(a, b): { is: "`a + b`, or null if either is null." }
