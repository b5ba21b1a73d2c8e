package com.spawnite.wiki.internal.preset;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Backslashes;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Numeral;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game's scripts declare: their classes, fields and enums. No script is run. */
public final class Scripts {
  private static final Pattern NOISE =
      Pattern.compile(
          "(?s)(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)')|//[^\\n]*+|/\\*.*?\\*/|(?m:^\\s*+#[^\\n]*+)");
  private static final Pattern TOKEN =
      Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'|[{};]");
  private static final Pattern TYPE =
      Pattern.compile(
          "\\b(class|struct|enum)\\s++(\\w++)(?:<[^>]*+>)?(?:\\s*+:\\s*+([\\w.]++))?[^{]*+$");
  private static final Pattern FIELD =
      Pattern.compile(
          "([\\w.]++(?:<[\\w.]++>|\\[])?)\\s++(\\w++)\\s*+(?:=(?!>)\\s*+(.*+))?$", Pattern.DOTALL);
  private static final Pattern PROPERTY_START = Pattern.compile("\\G[^{}]*+}\\s*+=\\s*+([^;]*+);");

  private final Map<String, Script> classes = new HashMap<>();
  private final Map<String, Choices> enums = new HashMap<>();

  /**
   * One class.
   *
   * @param key its name, or its file's path where it has none
   * @param base the key of the class that it extends
   */
  public record Script(String key, boolean isNamed, String base, Map<String, Field> fields) {}

  /**
   * One stored field.
   *
   * @param type of a list, that of its elements
   * @param initial its first value as it is written; empty where there is none
   */
  public record Field(String owner, String type, boolean isList, String initial) {}

  /** An enum's names by their numbers. */
  public record Choices(Map<Long, String> names, boolean areFlags) {
    /**
     * Reads {@code A, B = 4, C = 1 << 3}. From a number that is worked out otherwise, none is
     * known.
     */
    public static Choices of(String members, boolean areFlags) {
      Map<Long, String> names = new LinkedHashMap<>();
      Long next = 0L;
      for (String member : members.replaceAll("\\[[^]]*+]", "").split(",")) {
        String[] parts = member.strip().split("\\s*+=\\s*+", 2);
        next = parts.length == 1 ? next : number(parts[1]);
        if (next != null && !parts[0].isEmpty()) {
          names.putIfAbsent(next++, parts[0]);
        }
      }
      return new Choices(names, areFlags);
    }

    private static @Nullable Long number(String written) {
      Matcher number =
          Pattern.compile(
                  "\\(?(-?(?:0x\\p{XDigit}{1,12}|0|[1-9]\\d{0,12}))(?: *<< *(\\d{1,2}))?\\)?")
              .matcher(written);
      return number.matches()
          ? (Long)
              (Long.decode(number.group(1))
                  << Integer.parseInt(Objects.toString(number.group(2), "0")))
          : null;
    }

    Object word(Numeral value) {
      long number = value.longValue();
      if (names.containsKey(number) || !areFlags) {
        return names.containsKey(number) ? words(String.valueOf(names.get(number))) : value;
      }
      return names.keySet().stream()
          .filter(bit -> Long.bitCount(bit) == 1 && (number & bit) != 0)
          .map(bit -> words(String.valueOf(names.get(bit))))
          .toList();
    }

    static String words(String name) {
      return Words.title(
          name.equals(name.toUpperCase(Locale.ROOT)) ? name.toLowerCase(Locale.ROOT) : name);
    }
  }

  public void add(Script script, String... otherKeys) {
    Stream.concat(Stream.of(script.key), Stream.of(otherKeys))
        .forEach(key -> classes.putIfAbsent(key, script));
  }

  /** A name that two enums have finds neither, unless its owner is given. */
  public void add(String owner, String name, Choices choices) {
    enums.put(owner + "." + name, choices);
    enums.merge(
        name, choices, (one, other) -> one.equals(other) ? one : new Choices(Map.of(), false));
  }

  /** Returns a class, and then those that it extends. */
  public List<Script> lineOf(String key) {
    Set<Script> line = new LinkedHashSet<>();
    for (Script at = classes.get(key); at != null && line.add(at); ) {
      at = classes.get(at.base);
    }
    return List.copyOf(line);
  }

  /** Returns the fields of a class, with those of its bases first. */
  public Map<String, Field> fieldsOf(String key) {
    Map<String, Field> fields = new LinkedHashMap<>();
    List<Script> line = lineOf(key);
    for (int i = line.size() - 1; i >= 0; i--) {
      fields.putAll(line.get(i).fields);
    }
    return fields;
  }

  public @Nullable Choices choicesOf(Field field) {
    List<String> keys =
        new ArrayList<>(
            lineOf(field.owner).stream().map(owner -> owner.key + "." + field.type).toList());
    keys.addAll(List.of(field.type, field.type.replaceFirst(".*\\.", "")));
    return Firsts.of(keys, enums::get);
  }

  /** Returns an enum's number as its name, and a flag's as true or false. */
  public @Nullable Object named(@Nullable Field field, @Nullable Object value) {
    Choices choices = field == null ? null : choicesOf(field);
    if (value instanceof List<?> list) {
      return list.stream().map(item -> named(field, item)).toList();
    }
    if (field == null || !(value instanceof Numeral number)) {
      return value;
    }
    return choices != null
        ? choices.word(number)
        : field.type.equals("bool") ? (Object) (number.longValue() != 0) : number;
  }

  /** Returns what a field holds where a file does not say, or null if only running code knows. */
  public @Nullable Object initial(Field field) {
    String written = field.initial.strip();
    Choices choices = choicesOf(field);
    if (field.isList) {
      return null;
    } else if (written.isEmpty()) {
      return choices != null || field.type.matches("bool|u?(int|long|short)|byte|float|double")
          ? named(field, new Numeral("0"))
          : null;
    } else if (written.matches("-?\\d[\\d_]*+(\\.\\d++)?[fFdDL]?")) {
      return named(
          field, new Numeral(new BigDecimal(written.replaceAll("[_a-zA-Z]", "")).toString()));
    } else if (written.matches("&?\"(?:[^\"\\\\]++|\\\\.)*+\"")) {
      return Backslashes.undo(written.substring(written.indexOf('"') + 1, written.length() - 1));
    }
    String last = written.replaceFirst(".*\\.", "");
    return written.matches("true|false")
        ? (Object) Boolean.valueOf(written)
        : choices != null && choices.names.containsValue(last) ? Choices.words(last) : null;
  }

  /**
   * Adds a C# file's declarations.
   *
   * @param isStored tells by what stands before a field or a property whether the engine stores it
   */
  public void addCSharp(String source, SourcePath file, Predicate<String> isStored) {
    String text =
        NOISE
            .matcher(source)
            .replaceAll(found -> Matcher.quoteReplacement(Objects.toString(found.group(1), "")));
    List<@Nullable Script> open = new ArrayList<>(Collections.singleton(null));
    int start = 0;
    for (Matcher token = TOKEN.matcher(text); token.find() && !open.isEmpty(); ) {
      if (token.end() - token.start() > 1) {
        continue;
      }
      String before = text.substring(start, token.start()).strip();
      start = token.end();
      Script owner = open.get(open.size() - 1);
      Matcher type = TYPE.matcher(before.replaceAll("\"[^\"]*+\"", ""));
      Script opened = null;
      if (token.group().equals("{") && type.find()) {
        if (type.group(1).equals("enum")) {
          add(
              owner == null ? "" : owner.key,
              type.group(2),
              Choices.of(
                  text.substring(start, Math.max(start, text.indexOf('}', start))),
                  before.contains("Flags")));
        } else {
          opened =
              classes.computeIfAbsent(
                  type.group(2),
                  key ->
                      new Script(
                          key,
                          true,
                          Objects.toString(type.group(3), "").replaceFirst(".*\\.", ""),
                          new LinkedHashMap<>()));
          classes.putIfAbsent(
              type.group(2).equals(file.stem()) ? file.value() : type.group(2), opened);
        }
      } else if (owner != null
          && !token.group().equals("}")
          && isStored.test(before + token.group())) {
        Matcher field =
            FIELD.matcher(before.replaceAll("(?s)^(\\s*+\\[(?:\"[^\"]*+\"|[^]\"]++)*+])++", ""));
        Matcher later = PROPERTY_START.matcher(text).region(start, text.length());
        if (field.find()) {
          String initial =
              token.group().equals("{") && field.group(3) == null && later.lookingAt()
                  ? later.group(1)
                  : Objects.toString(field.group(3), "");
          owner.fields.put(
              field.group(2),
              new Field(
                  owner.key,
                  field.group(1).replaceAll(".*<|>|\\[]", ""),
                  field.group(1).matches(".*[>\\]]"),
                  initial));
        }
      }
      if (token.group().equals("{")) {
        open.add(opened);
      } else if (token.group().equals("}")) {
        open.remove(open.size() - 1);
      }
    }
  }
}
