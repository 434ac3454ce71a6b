input_validator_flags: --kattis
