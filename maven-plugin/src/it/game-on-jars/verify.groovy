def entriesOf = { path -> new java.util.zip.ZipFile(new File(basedir, path)).withCloseable { it.entries()*.name } }
def site = new File(basedir, 'target/dist/wiki')
def entries = new groovy.json.JsonSlurper().parse(new File(site, 'wiki.json')).entries.collectEntries { [it.kind + ':' + it.name, it] }
assert entries['behaviour:swim'].engine
assert entries['stat:swimSpeed'].parent == [kind: 'trait', name: 'swim']
assert entries['item:fins'].links == [[kind: 'stat', name: 'swimSpeed', relation: 'changes']]
assert new File(site, 'engine/swimming.html').getText('UTF-8').contains('pays @gold@ to cross')
assert new File(site, 'engine/diving.html').exists()
assert entriesOf('target/bay-1.0.jar').every { it.startsWith('META-INF/') }

def log = new File(basedir, 'build.log').text
assert log.contains('dive-add-on-1.0-wiki.jar!/dist/wiki/engine/diving.md')
assert log.contains('Swim Speed')
