def site = new File(basedir, 'game/target/dist/wiki')
assert new File(site, 'index.html').getText('UTF-8').contains('href="api/tide/Door.html#open(int)"')
assert new File(site, 'api/tide/Door.html').getText('UTF-8').contains('Opens it.')
assert new File(site, 'hull/oak.html').exists()
assert new File(site, 'engine/index.html').getText('UTF-8').contains('Call [[Door#open]].')
assert new java.util.zip.ZipFile(new File(basedir, 'engine/target/tide-1.0.jar')).getEntry('tide/Hulls.class') == null

def log = new File(basedir, 'build.log').text
assert log.contains('Door has no member open')
assert !log.contains('SLF4J')
