new java.util.zip.ZipFile(new File(basedir, 'target/tide-engine-1.0.jar')).withCloseable { jar ->
  def read = { name -> jar.getInputStream(jar.getEntry(name)).bytes }
  assert read('dist/wiki/engine/swimming.md') == new File(basedir, 'engine/swimming.md').bytes
  assert new String(read('dist/wiki/index.html'), 'UTF-8').contains('Tide Engine')
  assert !jar.entries().any { it.name.contains('/.') }
  def manifest = new groovy.json.JsonSlurper().parse(read('dist/wiki/manifest.json'))
  assert [manifest.name, manifest.version, manifest.formatVersion] == ['tide-engine', '1.0', 1]
}
return true
