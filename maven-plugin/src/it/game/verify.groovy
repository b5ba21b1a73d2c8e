def site = new File(basedir, 'target/dist/wiki')
assert new File(site, 'item/rope.html').getText('UTF-8').contains('A rope.')
assert new File(basedir, 'wiki.yml').text.contains('data/monsters.csv')

def log = new File(basedir, 'build.log').text
assert log.contains(new File(site, 'index.html').toPath().toUri().toString())
assert log =~ /index\.md:3:\d+: warning: .* \[broken-link]/
assert log =~ /\[ERROR] .*index\.md:3:\d+: warning: .* \[broken-link]/
assert log.contains('nothing changed')
assert log.contains('spawnite:bundle')
assert log.contains('which a strict run does not allow')
