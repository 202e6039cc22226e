format: 1
${cohort}parent: ${parent}
${about}
# severity:
#   point-duration: error
# withdraw: [warmup-salt]
# exceptions:
#   - {rule: min-query-count, model: deepseek-r1, reason: its dataset is being replaced}
