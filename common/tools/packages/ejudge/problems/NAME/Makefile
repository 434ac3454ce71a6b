all check_settings ejudge_make_problem: check validate

%: %.cpp
	g++ -O2 -std=gnu++17 -DEJUDGE -o $$@ $$<
