input_validator_flags: --kattis
on_reject: continue
grader_flags: sum ignore_sample
range: 0 $points
