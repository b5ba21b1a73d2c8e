package com.spawnite.wiki.api.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON that this product wrote into maps, lists and scalars. It spares this jar a JSON
 * library, and spares a build that has nothing to do the time it takes to load one.
 */
public final class JsonReader {
  private static final int DEEPEST = 100;
  private static final Pattern LITERAL =
      Pattern.compile("true|false|null|-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

  private final String text;
  private int position;

  private JsonReader(String text) {
    this.text = text;
  }

  public static @Nullable Object read(String text) throws IOException {
    JsonReader reader = new JsonReader(text);
    Object value = reader.value(0);
    reader.skipSpace();
    if (reader.position < text.length()) {
      throw reader.malformed();
    }
    return value;
  }

  private @Nullable Object value(int depth) throws IOException {
    if (depth > DEEPEST) {
      throw malformed();
    }
    if (take('{')) {
      return object(depth);
    }
    if (take('[')) {
      return array(depth);
    }
    return take('"') ? restOfString() : literal();
  }

  private Map<String, @Nullable Object> object(int depth) throws IOException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    if (!take('}')) {
      do {
        expect('"');
        String key = restOfString();
        expect(':');
        fields.put(key, value(depth + 1));
      } while (take(','));
      expect('}');
    }
    return fields;
  }

  private List<@Nullable Object> array(int depth) throws IOException {
    List<@Nullable Object> items = new ArrayList<>();
    if (!take(']')) {
      do {
        items.add(value(depth + 1));
      } while (take(','));
      expect(']');
    }
    return items;
  }

  private @Nullable Object literal() throws IOException {
    Matcher literal = LITERAL.matcher(text).region(position, text.length());
    if (!literal.lookingAt()) {
      throw malformed();
    }
    position = literal.end();
    return switch (literal.group()) {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(literal.group());
      default -> Double.valueOf(literal.group());
    };
  }

  private String restOfString() throws IOException {
    StringBuilder out = new StringBuilder();
    for (char c = next(); c != '"'; c = next()) {
      out.append(c == '\\' ? escaped() : c);
    }
    return out.toString();
  }

  private char escaped() throws IOException {
    char letter = next();
    int known = "\"\\/bfnrt".indexOf(letter);
    if (known >= 0) {
      return "\"\\/\b\f\n\r\t".charAt(known);
    }
    int code = 0;
    for (int i = 0; i < 4; i++) {
      int digit = Character.digit(next(), 16);
      if (letter != 'u' || digit < 0) {
        throw malformed();
      }
      code = code * 16 + digit;
    }
    return (char) code;
  }

  private char next() throws IOException {
    if (position == text.length()) {
      throw malformed();
    }
    return text.charAt(position++);
  }

  private void expect(char wanted) throws IOException {
    if (!take(wanted)) {
      throw malformed();
    }
  }

  private boolean take(char wanted) {
    skipSpace();
    boolean found = position < text.length() && text.charAt(position) == wanted;
    position += found ? 1 : 0;
    return found;
  }

  private void skipSpace() {
    while (position < text.length() && text.charAt(position) <= ' ') {
      position++;
    }
  }

  private IOException malformed() {
    return new IOException("it is not valid JSON at character " + position);
  }
}
