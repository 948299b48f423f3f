version: 1
module: rule-repair/signals
exports:
  TASK_TOOLS: [{ gives: [harness_rules_list, harness_rules_read, harness_rules_search, harness_rule_status] }]
