// Git ignores node_modules, so the package is kept under another name.
def scope = new File(basedir, 'node_modules/@spawnite')
scope.deleteDir()
scope.mkdirs()
assert new File(basedir, 'engine-package').renameTo(new File(scope, 'engine'))
