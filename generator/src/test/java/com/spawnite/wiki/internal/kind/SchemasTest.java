package com.spawnite.wiki.internal.kind;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the schemas and the readers together: they accept and refuse the same files. */
class SchemasTest {
  private static final Set<String> REFUSALS =
      Set.of("wrong-type", "invalid-setting", "unknown-setting");

  @TempDir Path temp;

  static Stream<String> files() {
    return Stream.concat(
        Stream.of("wiki.yml", "registries/wiki.json", "registries/world.json"),
        Stream.of(Registry.values()).map(registry -> "registries/" + registry.stem() + ".json"));
  }

  private static String schemaText(String file) throws IOException {
    String name =
        file.equals("wiki.yml")
            ? "wiki-yml"
            : file.equals("registries/wiki.json") ? "wiki-json" : file.replace(".json", "");
    return Files.readString(Repository.path("schemas/" + name + ".schema.json"));
  }

  private static Schema schema(String file) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
        .getSchema(schemaText(file), InputFormat.JSON);
  }

  private static Object inSchema(String file, String path) throws IOException {
    return Values.at(DataFiles.json(schemaText(file), file, Limits.DEFAULT), path);
  }

  private List<String> refusals(String file, Object value) {

    return Catalogs.game(temp, file, Json.pretty(value)).problems().stream()
        .filter(problem -> REFUSALS.contains(problem.code()))
        .map(Problem::message)
        .toList();
  }

  /** Returns the value with one part at a time put to the wrong type, or given an unknown key. */
  private static List<Object> mutants(Object value) {
    List<Object> mutants = new ArrayList<>();
    mutants.add(value instanceof Map ? true : List.of(List.of(1)));
    Values.object(value)
        .forEach(
            (key, child) -> {
              for (Object mutant : mutants(child)) {
                Map<String, Object> copy = new LinkedHashMap<>(Values.object(value));
                copy.put(key, mutant);
                mutants.add(copy);
              }
            });
    if (value instanceof Map) {
      Map<String, Object> copy = new LinkedHashMap<>(Values.object(value));
      copy.put("unheardOf", List.of(1));
      mutants.add(copy);
    } else if (value instanceof List<?> list && !list.isEmpty()) {
      for (Object mutant : mutants(list.get(0))) {
        List<Object> copy = new ArrayList<>(list);
        copy.set(0, mutant);
        mutants.add(copy);
      }
    }
    return mutants;
  }

  @ParameterizedTest
  @MethodSource("files")
  void readerAndSchemaAgreeOnTheExampleAndOnEachMistakeInIt(String file) throws IOException {
    Schema schema = schema(file);
    Object example = inSchema(file, "examples.0");
    assertThat(schema.validate(Json.compact(example), InputFormat.JSON)).isEmpty();
    assertThat(refusals(file, example)).isEmpty();
    List<String> disagreements = new ArrayList<>();
    for (Object mutant : mutants(example)) {
      List<?> errors = schema.validate(Json.compact(mutant), InputFormat.JSON);
      List<String> refusals = refusals(file, mutant);
      if (errors.isEmpty() != refusals.isEmpty()) {
        disagreements.add("schema " + errors + ", reader " + refusals);
      }
    }
    assertThat(disagreements).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          properties                                                       | {zzzzzzzzzzzz: 1}
          properties.limits.properties                                     | {limits: {zzzzzzzzzzzz: 1}}
          properties.theme.properties                                      | {theme: {zzzzzzzzzzzz: 1}}
          properties.theme.properties.slots.properties                     | {theme: {slots: {zzzzzzzzzzzz: a}}}
          definitions.kind.properties                                      | {kinds: {a: {zzzzzzzzzzzz: 1}}}
          definitions.kind.properties.fields.properties                    | {kinds: {a: {fields: {zzzzzzzzzzzz: 1}}}}
          definitions.source.properties                                    | {kinds: {a: {from: {path: wiki.yml, zzzzzzzzzzzz: 1}}}}
          definitions.link.properties                                      | {kinds: {a: {parent: {at: a, kind: a, zzzzzzzzzzzz: 1}}}}
          """)
  void theSchemaListsEverySettingThatIsRead(String path, String settings) throws IOException {
    Set<String> keys = new TreeSet<>(Values.object(inSchema("wiki.yml", path)).keySet());
    keys.remove("$schema");
    String hint = Catalogs.game(temp, "wiki.yml", settings).problems().get(0).hint();
    assertThat(hint.replace("the settings here are ", "").split(", "))
        .containsExactlyInAnyOrderElementsOf(keys);
  }

  @Test
  void theMeadowAndItsBuiltWikiJsonAreValid() throws IOException {
    Game game = Game.meadow(temp);
    game.build();
    assertThat(schema("registries/wiki.json").validate(game.output("wiki.json"), InputFormat.JSON))
        .isEmpty();
    for (Path folder : List.of(game.folder(), temp.resolve("engine"))) {
      for (Map.Entry<String, byte[]> file :
          Game.snapshot(folder.resolve("registries")).entrySet()) {
        assertThat(
                schema("registries/" + file.getKey())
                    .validate(new String(file.getValue(), UTF_8), InputFormat.JSON))
            .as(file.getKey())
            .isEmpty();
      }
    }
  }
}
