on_reject: continue
grader_flags: sum accept_if_any_accepted
range: 0 $points
