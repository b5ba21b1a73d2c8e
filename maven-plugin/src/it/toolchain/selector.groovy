// Runs only where a JDK 25 is installed and Maven runs on an older one.
def jdk = new File('/usr/lib/jvm').listFiles()?.find { it.name.contains('-25-') && new File(it, 'bin/javac').exists() }
new File(basedir, 'toolchains.xml').text = """<toolchains><toolchain>
  <type>jdk</type>
  <provides><version>25</version></provides>
  <configuration><jdkHome>$jdk</jdkHome></configuration>
</toolchain></toolchains>"""
jdk != null && Runtime.version().feature() < 25
