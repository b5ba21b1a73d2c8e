package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.text.Backslashes;
import com.spawnite.wiki.internal.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Reads Android's {@code strings.xml}. An array's texts are {@code name.0}, and a plural's {@code
 * name.one}.
 */
final class AndroidStrings {
  private static final List<String> LISTS = List.of("string-array", "plurals");

  private AndroidStrings() {}

  static boolean areIn(DataNode root) {
    return root.isXmlElement()
        && Stream.concat(Stream.of("string"), LISTS.stream())
            .anyMatch(
                key ->
                    root.get(key).items().stream()
                        .anyMatch(one -> one.isObject() && one.get("name").isPresent()));
  }

  static void read(DataNode root, BiConsumer<String, DataNode> out) {
    Map<String, DataNode> all = new LinkedHashMap<>();
    root.get("string")
        .items()
        .forEach(string -> all.put(String.valueOf(string.get("name").text()), string));
    for (DataNode list : LISTS.stream().flatMap(key -> root.get(key).items().stream()).toList()) {
      List<DataNode> items = list.get("item").items();
      for (int i = 0; i < items.size(); i++) {
        all.put(
            list.get("name").text()
                + "."
                + Objects.toString(
                    Values.at(items.get(i).value(), "quantity"), Integer.toString(i)),
            items.get(i));
      }
    }
    all.forEach(
        (key, element) -> {
          String written = textOf(element);
          String text =
              textOf(
                  written.startsWith("@string/")
                      ? all.getOrDefault(written.substring("@string/".length()), element)
                      : element);
          if (!text.isBlank()) {
            // A quote that is not escaped only keeps the spaces inside it.
            out.accept(key, element.with(Backslashes.undo(text.replaceAll("(\\\\.)|\"", "$1"))));
          }
        });
  }

  private static String textOf(DataNode element) {
    return Objects.toString(
        element.isObject() ? element.get("$text").value() : element.value(), "");
  }
}
