# DMOJ keeps the limits on its site. Set them there to $seconds seconds and $kilobytes KB.
checker:
  name: bridged
  args: {files: check.cpp, lang: CPP17, type: testlib}
validator: {source: validate.cpp, language: CPP17, type: testlib}
test_cases:
$batches
