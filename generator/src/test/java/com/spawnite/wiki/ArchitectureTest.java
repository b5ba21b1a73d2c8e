package com.spawnite.wiki;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.preset.Presets;
import com.spawnite.wiki.testing.Repository;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  /** Each package may use only those before it. The empty name is the facade. */
  private static final List<String> ORDER =
      List.of(
          "api",
          "problem",
          "request",
          "internal.release",
          "internal.concurrent",
          "internal.text",
          "internal.value",
          "internal.expression",
          "internal.problem",
          "internal.path",
          "internal.files",
          "internal.format",
          "internal.settings",
          "internal.source",
          "internal.picture",
          "internal.java",
          "internal.kind",
          "internal.markdown",
          "internal.graph",
          "internal.view",
          "internal.emit",
          "internal.widget",
          "internal.manual",
          "internal.preset",
          "internal.output",
          "internal.init",
          "internal.diff",
          "internal.pipeline",
          "",
          "internal.agent",
          "internal.serve",
          "serve",
          "internal.shell");

  private static final String ROOT = "com.spawnite.wiki";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(SpawniteWiki.class.getProtectionDomain().getCodeSource().getLocation());

  private static int layerOf(JavaClass type) {
    String name = type.getPackageName().substring(ROOT.length()).replaceFirst("^\\.", "");
    return IntStream.range(0, ORDER.size())
        .filter(i -> name.equals(ORDER.get(i)) || name.startsWith(ORDER.get(i) + "."))
        .findFirst()
        .orElse(-1);
  }

  private static Stream<JavaClass> ours(Stream<JavaClass> types) {
    return types.filter(
        type ->
            type.getPackageName().startsWith(ROOT)
                && !type.getPackageName().matches(".*\\.(cli|maven)(\\..*)?")
                && !type.getSimpleName().equals("package-info"));
  }

  @Test
  void dataFlowsOneWay() {
    assertThat(ours(CLASSES.stream()))
        .hasSizeGreaterThan(100)
        .allSatisfy(
            type -> {
              assertThat(layerOf(type))
                  .as("%s is in a known layer", type.getName())
                  .isNotNegative();
              assertThat(
                      ours(type.getDirectDependenciesFromSelf().stream()
                              .map(
                                  dependency -> dependency.getTargetClass().getBaseComponentType()))
                          .filter(used -> layerOf(used) > layerOf(type))
                          .map(JavaClass::getName)
                          .distinct())
                  .as("later stages that %s uses", type.getName())
                  .isEmpty();
            });
  }

  @ParameterizedTest
  @CsvSource({
    "com.fasterxml..,format|value",
    "org.snakeyaml..,format.yaml",
    "com.ibm.icu..,text|kind.data",
    "org.dhatim..,format.sheet",
    "com.vladsch..,markdown|java",
    "org.jsoup..,markdown|java",
    "com.sun.source..,java",
    "io.pebbletemplates..,emit|expression",
    "org.objectweb..,pipeline",
    "org.eclipse.elk..,view",
    "io.methvin..,serve"
  })
  void eachLibraryStaysInItsPackages(String library, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            Stream.of(users.split("\\|"))
                .map(user -> "..internal." + user + "..")
                .toArray(String[]::new))
        .and()
        .resideOutsideOfPackage("..cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  /** These modules are compiled after this one, so their sources are read in place of classes. */
  @ParameterizedTest
  @ValueSource(strings = {"cli", "maven-plugin"})
  void shellsUseThePublicApiAndOneInternalPackage(String module) throws IOException {
    Pattern internal = Pattern.compile("com\\.spawnite\\.wiki[.a-z]*\\.internal[.a-z]*(?=\\.)");
    Set<String> used = new TreeSet<>();
    try (Stream<Path> files = Files.walk(Repository.path(module + "/src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        internal.matcher(Files.readString(file)).results().forEach(name -> used.add(name.group()));
      }
    }
    assertThat(used).containsExactly(ROOT + ".internal.shell");
  }

  @Test
  void loaderDoesNotCallWhatCallsIt() {
    noClasses()
        .that()
        .haveSimpleName("Loader")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*pipeline\\.Versions")
        .check(CLASSES);
  }

  @Test
  void noStaticFieldChanges() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }

  @Test
  void theLibraryNeverPrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..cli..", "..maven..", "..samples..")
        .and()
        .doNotHaveSimpleName("BuildWorker")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(CLASSES);
  }

  /**
   * Each member of a seam is named by its table alone, so nothing else changes when one is added.
   */
  @ParameterizedTest
  @CsvSource({"format,Format|DataFiles", "preset,Presets", "widget,Widgets", "manual,Flavours"})
  void onlyItsTableKnowsAMemberOfASeam(String seam, String tables) {
    String members = ROOT + ".internal." + seam + ".*..";
    noClasses()
        .that()
        .resideOutsideOfPackage(members)
        .and()
        .haveNameNotMatching(".*\\.(" + tables + ")")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(members)
        .check(CLASSES);
  }

  @Test
  void onlyAPresetNamesItsEngine() throws IOException {
    try (Stream<Path> files = Files.walk(Repository.path("generator/src/main/java"))) {
      for (Path file :
          files
              .filter(path -> Files.isRegularFile(path) && !path.toString().contains("preset"))
              .toList()) {
        String code = Files.readString(file).replaceAll("(?s)/\\*.*?\\*/|(?m:^ *//[^\\n]*)", "");
        assertThat(Presets.ALL)
            .as("%s", file)
            .noneMatch(preset -> code.toLowerCase(Locale.ROOT).contains(preset.name()));
      }
    }
  }
}
