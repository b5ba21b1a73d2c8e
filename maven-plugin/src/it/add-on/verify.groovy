def entriesOf = { path -> new java.util.zip.ZipFile(new File(basedir, path)).withCloseable { it.entries()*.name } }
assert !entriesOf('target/dive-add-on-1.0.jar').any { it.startsWith('dist/') && !it.endsWith('/') }
def bundle = entriesOf('target/dive-add-on-1.0-wiki.jar')
assert 'dist/wiki/engine/diving.md' in bundle
assert !bundle.any { it.contains('swimming') || it.contains('behaviours') }
