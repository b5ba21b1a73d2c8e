package com.spawnite.wiki.internal.text;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The site's own words in one language. Those that the language lacks are English.
 *
 * @param own the language's messages by key, with {@code {0}} and so on where their values go
 */
public record Messages(Language language, Map<String, String> own) {
  /** The languages that have a message file. */
  public static final List<String> LANGUAGES =
      List.of("en", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-CN");

  public static final String LABEL = "label.";

  public static final Messages ENGLISH = of(LanguageTags.ENGLISH);

  /** Returns the messages for a BCP 47 tag. */
  public static Messages of(String tag) {
    String file = LanguageTags.best(LANGUAGES, tag);
    return new Messages(new Language(tag), file == null ? Map.of() : read(file));
  }

  /** Returns these messages with others in place of some. */
  public Messages with(Map<String, String> others) {
    Map<String, String> all = new HashMap<>(own);
    all.putAll(others);
    return new Messages(language, all);
  }

  /** Returns a message with its values filled in. */
  public String get(String key, Object... values) {
    String text = Objects.requireNonNull(find(key), key);
    if (values.length == 0) {
      return text;
    }
    // One pass, so that a value which holds {1} is left as it is.
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (int at = text.indexOf('{'); at >= 0; at = text.indexOf('{', at + 1)) {
      int index = text.startsWith("}", at + 2) ? text.charAt(at + 1) - '0' : -1;
      if (index >= 0 && index < values.length) {
        out.append(text, copied, at).append(values[index]);
        copied = at + "{0}".length();
      }
    }
    return out.append(text, copied, text.length()).toString();
  }

  /** Returns a message as it is written, or null if there is none. */
  public @Nullable String find(String key) {
    String text = own.get(key);
    return text != null ? text : ENGLISH.own.get(key);
  }

  /** Returns the message for a word that may be the game's own, and so have none. */
  public String getOrElse(String key, String fallback) {
    String text = find(key);
    return text != null ? text : label(fallback);
  }

  /** Returns the key of the message that translates a label by its wording. */
  public static String labelKey(String label) {
    return LABEL + label.toLowerCase(Locale.ROOT);
  }

  /** Returns a label of the game's in this language, if the game translates that wording. */
  public String label(String label) {
    return own.getOrDefault(labelKey(label), label);
  }

  /** Returns the plural form of a message that a count asks for, with the count filled in. */
  public String count(String key, long number) {
    boolean isOwn = own.containsKey(key + ".other");
    String form = key + "." + (isOwn ? language : ENGLISH.language).pluralOf(number);
    return get(!isOwn || own.containsKey(form) ? form : key + ".other", language.number(number));
  }

  /** Returns the messages whose keys start with a prefix, by the rest of their keys. */
  public Map<String, String> under(String prefix) {
    Map<String, String> found = new TreeMap<>();
    for (String key : Stream.concat(own.keySet().stream(), missing().stream()).toList()) {
      if (key.startsWith(prefix)) {
        found.put(key.substring(prefix.length()), get(key));
      }
    }
    return found;
  }

  /** Returns the keys whose messages are left in English. A count needs only its general form. */
  public List<String> missing() {
    return ENGLISH.own.keySet().stream()
        .filter(key -> !own.containsKey(key) && !own.containsKey(key.replace(".one", ".other")))
        .sorted()
        .toList();
  }

  // Each entry's prose is cached under a key that holds this, so hashing must be cheap.
  @Override
  public int hashCode() {
    return language.tag().hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Messages that
        && language.tag().equals(that.language.tag())
        && own.equals(that.own);
  }

  private static Map<String, String> read(String language) {
    Properties file = new Properties();
    try {
      file.load(new StringReader(Resources.text("messages/" + language + ".properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> texts = new HashMap<>();
    file.forEach((key, text) -> texts.put((String) key, (String) text));
    return Map.copyOf(texts);
  }
}
