def filesOf = { path ->
  def root = new File(basedir, path)
  def files = [:]
  root.eachFileRecurse(groovy.io.FileType.FILES) { files[root.relativePath(it)] = it.bytes.md5() }
  files
}
def site = filesOf('game/target/dist/wiki')
assert 'engine/climbing.html' in site.keySet()
assert filesOf('game/target/clean-tree') == site
assert filesOf('game/target/from-the-jar') == site
assert filesOf('game/target/in-maven') == site
assert !new File(basedir, 'build.log').text.contains('gave no result')
assert !new File(basedir, 'build.log').text.contains('is missing, no dependency information')

assert new File(basedir, 'engine/target/classes/dist/wiki/engine/climbing.md').exists()
assert !new File(basedir, 'engine/target/dist/wiki/index.html').getText('UTF-8').contains('Reactor Game')
assert !new File(basedir, 'tools/target/dist').exists()
assert !new File(basedir, 'target/dist').exists()
