def log = new File(basedir, 'build.log').text
assert log.contains('[kind-failed]') && log.contains('BUILD FAILURE')
def wiki = new groovy.json.JsonSlurper().parse(new File(basedir, 'core/target/dist/wiki/wiki.json'))
assert wiki.entries*.get('properties') == [[found: true]]
