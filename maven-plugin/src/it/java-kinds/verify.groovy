assert new File(basedir, 'build.log').text.contains('mvn compile spawnite:wiki')
def wiki = new groovy.json.JsonSlurper().parse(new File(basedir, 'target/dist/wiki/wiki.json'))
assert wiki.entries*.name == ['spark']
assert wiki.entries[0]['properties'] == [cost: 3, cast: 'function']
assert new File(basedir, 'build.log').text.contains('Listing spells in com.spawnite.wiki.internal.shell.BuildWorker')
