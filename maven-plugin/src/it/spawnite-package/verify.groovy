def page = { new File(basedir, "target/dist/wiki/$it").getText('UTF-8') }
assert page('index.html').contains('engine/behaviours/stats.html#the-formula')
assert page('behaviour/stats.html').contains('Flat modifiers add first')
assert page('stat/speed.html').contains('engine/behaviours/stats.html')
assert page('engine/behaviours/stats.html').contains('https://create.spawnite.com/learn/install/')
assert page('manifest.json').contains('@spawnite/engine')
assert !new File(basedir, 'build.log').text.contains('gave no result')
