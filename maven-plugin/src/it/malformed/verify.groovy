def log = new File(basedir, 'build.log').text
assert log =~ /items\.json:2:\d+: error: .* \[syntax-error]/
assert !log.contains('\tat ')
assert !new File(basedir, 'target/dist/wiki/index.html').exists()
