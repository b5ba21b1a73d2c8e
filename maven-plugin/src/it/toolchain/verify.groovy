def wiki = new groovy.json.JsonSlurper().parse(new File(basedir, 'target/dist/wiki/wiki.json'))
assert wiki.entries*.name == ['spark']

def log = new File(basedir, 'build.log').text
assert log.contains('"name": "spark"')
assert log =~ /\[ERROR] .*need Java 25.*\[newer-java]/
// Only the last goal fails, which is kept in Maven's own JVM.
assert log =~ /Failed to execute goal \S+:wiki /
assert !log.contains('gave no result')
