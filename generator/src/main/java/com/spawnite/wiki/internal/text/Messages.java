package com.spawnite.wiki.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The site's own words in one language. Those that the language's file lacks are English.
 *
 * @param texts each message by its key, with {@code {0}} and so on where its values go
 */
public record Messages(String language, Map<String, String> texts) {
  public static final Messages ENGLISH = new Messages("en", read("en"));

  /** Returns the messages for a BCP 47 tag. */
  public static Messages of(String language) {
    if (language.equals(ENGLISH.language)) {
      return ENGLISH;
    }
    Map<String, String> texts = new HashMap<>(ENGLISH.texts);
    texts.putAll(read(language));
    return new Messages(language, texts);
  }

  /** Returns a message with its values filled in. */
  public String get(String key, Object... values) {
    String text = Objects.requireNonNull(texts.get(key), key);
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

  /** Returns the message for a word that may be the game's own, and so have none. */
  public String getOrElse(String key, String fallback) {
    return texts.getOrDefault(key, fallback);
  }

  /** Returns the singular or the plural of a message, with the number filled in. */
  public String count(String key, long number) {
    return get(key + (number == 1 ? ".one" : ".other"), Words.number(number));
  }

  /** Returns the messages whose keys start with a prefix, by the rest of their keys. */
  public Map<String, String> under(String prefix) {
    Map<String, String> found = new TreeMap<>();
    texts.forEach(
        (key, text) -> {
          if (key.startsWith(prefix)) {
            found.put(key.substring(prefix.length()), text);
          }
        });
    return found;
  }

  // Each entry's prose is cached under a key that holds this, so hashing must be cheap.
  @Override
  public int hashCode() {
    return language.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Messages that
        && language.equals(that.language)
        && texts.equals(that.texts);
  }

  private static Map<String, String> read(String language) {
    Properties file = new Properties();
    try (InputStream in =
        Messages.class.getResourceAsStream(
            "/com/spawnite/wiki/messages/" + language + ".properties")) {
      if (in != null) {
        file.load(new InputStreamReader(in, StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> texts = new HashMap<>();
    file.forEach((key, text) -> texts.put((String) key, (String) text));
    return Map.copyOf(texts);
  }
}
