package com.spawnite.wiki.internal.preset.godot;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.preset.Scripts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads what a script in GDScript declares at its top level. */
final class GdScript {
  private static final Pattern COMMENT =
      Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")|#[^\\n]*+");
  private static final Pattern NAME = Pattern.compile("(?m)^(?:\\S[^\\n]*? )?class_name +(\\w+)");
  private static final Pattern BASE =
      Pattern.compile("(?m)^(?:(?:@\\w+|class_name \\w+) +)*extends +[\"']?([^\\s\"']+)");
  private static final Pattern ENUM = Pattern.compile("(?m)^enum +(\\w+)\\s*\\{([^}]*)}");
  private static final Pattern EXPORT =
      Pattern.compile(
          "(?m)^@?export(\\w*+) *+(?:\\(((?:\"[^\"]*+\"|[^)\"]++)*+)\\))?\\s*+var ++(\\w++) *+(?:: *+([\\w.]++(?:\\[[\\w., ]++])?)?)? *+(?:= *+((?:\"(?:[^\"\\\\]++|\\\\.)*+\"|[^:\\n])*+))?");

  private GdScript() {}

  /** Adds a script. Its base may be named by its path from the project's folder. */
  static void read(String source, SourcePath file, SourcePath project, Scripts scripts) {
    String text =
        COMMENT
            .matcher(source)
            .replaceAll(found -> Matcher.quoteReplacement(Objects.toString(found.group(1), "")));
    String name =
        NAME.matcher(text).results().map(found -> found.group(1)).findFirst().orElse(null);
    String base = BASE.matcher(text).results().map(found -> found.group(1)).findFirst().orElse("");
    String key = name != null ? name : file.value();
    ENUM.matcher(text)
        .results()
        .forEach(
            found -> scripts.add(key, found.group(1), Scripts.Choices.of(found.group(2), false)));
    Map<String, Scripts.Field> fields = new LinkedHashMap<>();
    EXPORT
        .matcher(text)
        .results()
        .forEach(
            found -> {
              String hints = Objects.toString(found.group(2), "");
              String initial =
                  Objects.toString(found.group(5), "").replaceFirst("\\s+setget .*", "");
              // Godot 3 gives the type in brackets, and Godot 4 may take it from the first value.
              String type =
                  found.group(4) != null
                      ? found.group(4)
                      : found.group(1).isEmpty() && !hints.isEmpty()
                          ? hints.replaceFirst("^Array *, *", "").split(",")[0].strip()
                          : initial.replaceFirst("\\.\\w+\\s*$", "");
              if (hints.contains("\"")
                  && !type.equals("String")
                  && found.group(1).matches("|_enum|_flags")) {
                scripts.add(
                    key,
                    found.group(3),
                    listed(hints, found.group(1).equals("_flags") || hints.contains("FLAGS")));
                type = found.group(3);
              }
              fields.put(
                  found.group(3),
                  new Scripts.Field(
                      key,
                      type.replaceAll(".*\\[|]", ""),
                      type.contains("[") || hints.startsWith("Array"),
                      initial));
            });
    SourcePath baseFile =
        base.startsWith("res://")
            ? project.resolve(base.substring("res://".length()))
            : file.parent().resolve(base);
    scripts.add(
        new Scripts.Script(
            key, name != null, base.endsWith(".gd") ? String.valueOf(baseFile) : base, fields),
        file.value());
  }

  /** Reads choices such as {@code "Slow:30", "Fast"}. Flags count in powers of two. */
  private static Scripts.Choices listed(String hints, boolean areFlags) {
    List<String> names =
        Pattern.compile("\"([^\"]*)\"")
            .matcher(hints)
            .results()
            .map(found -> found.group(1).replace(':', '='))
            .toList();
    return Scripts.Choices.of(
        IntStream.range(0, names.size())
            .mapToObj(
                i -> names.get(i) + (areFlags && !names.get(i).contains("=") ? "= 1 << " + i : ""))
            .collect(Collectors.joining(",")),
        areFlags);
  }
}
