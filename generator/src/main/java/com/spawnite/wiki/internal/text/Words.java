package com.spawnite.wiki.internal.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns code names into words, sorts them, and makes English singulars and plurals. */
public final class Words {
  /** Ignores case, and puts {@code level2} before {@code level10}. */
  public static final Comparator<String> NATURAL_ORDER = Words::compareNaturally;

  private static final List<String> UNCOUNTED =
      list(
          "species loot gear ammo lore music weather equipment fish sheep series data news physics graphics gas canvas atlas alias");
  private static final Set<String> ENDS_IN_IE =
      Set.of("zombie", "movie", "cookie", "pie", "tie", "genie", "pixie");

  private static final Map<String, String> IRREGULAR =
      Map.of(
          "hero", "heroes",
          "person", "people",
          "child", "children",
          "wolf", "wolves",
          "elf", "elves",
          "dwarf", "dwarves",
          "knife", "knives",
          "staff", "staves",
          "status", "statuses",
          "bonus", "bonuses");

  private static final Pattern NAMESPACED = Pattern.compile("#?[a-z][a-z0-9_.-]*:(\\w[\\w./-]*)");

  private Words() {}

  /**
   * Returns an entry's name as its title. Only a name that looks like code is put into words:
   * {@code mod:beef_stew} reads Beef Stew, while Chu-Ko-Nu and Statue of Zeus stay.
   */
  public static String ofName(String name) {
    Matcher namespaced = name.indexOf(':') < 0 ? null : NAMESPACED.matcher(name);
    if (namespaced != null && namespaced.matches()) {
      return title(namespaced.group(1).replace('/', ' '));
    }
    boolean isTyped =
        name.indexOf('_') < 0
            && (name.indexOf(' ') > 0
                ? name.codePoints().anyMatch(Character::isUpperCase)
                : name.indexOf('-') > 0 && Character.isUpperCase(name.codePointAt(0)));
    return isTyped ? name : title(name);
  }

  /** Returns a code name in words: {@code maxHealth} and {@code max-health} read Max Health. */
  public static String title(String name) {
    StringBuilder out = new StringBuilder(name.length() + 4);
    boolean startsWord = true;
    for (int i = 0; i < name.length(); ) {
      int c = name.codePointAt(i);
      if (isSeparator(name, i)) {
        startsWord = true;
      } else {
        startsWord |= isCamelHump(name, i);
        if (startsWord && !out.isEmpty()) {
          out.append(' ');
        }
        out.appendCodePoint(startsWord ? Character.toTitleCase(c) : c);
        startsWord = false;
      }
      i += Character.charCount(c);
    }
    return out.isEmpty() ? name : out.toString();
  }

  /** Returns the text or, where it is longer than this, its start and an ellipsis. */
  public static String cut(String text, int longest) {
    if (text.length() <= longest) {
      return text;
    }
    boolean splitsPair = Character.isHighSurrogate(text.charAt(longest - 1));
    return text.substring(0, splitsPair ? longest - 1 : longest) + "…";
  }

  /** Returns the text with its first letter a capital. */
  public static String capitalize(String text) {
    if (text.isEmpty()) {
      return text;
    }
    int first = text.codePointAt(0);
    return Character.toString(Character.toTitleCase(first))
        + text.substring(Character.charCount(first));
  }

  /**
   * Returns a name without its case, Unicode form, hyphens, underscores and spaces, for matching.
   */
  public static String loose(String name) {
    return composed(name)
        .toLowerCase(Locale.ROOT)
        .replace("-", "")
        .replace("_", "")
        .replace(" ", "");
  }

  /** Returns the text in composed Unicode, as links are usually typed. */
  public static String composed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x300) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }

  public static String plural(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    String irregular = IRREGULAR.get(lower);
    if (irregular != null) {
      return word.charAt(0) + irregular.substring(1);
    }
    if (word.isEmpty() || word.charAt(word.length() - 1) > 'z' || UNCOUNTED.contains(lower)) {
      return word;
    }
    if (lower.endsWith("y") && !endsWithAny(lower, "ay", "ey", "oy", "uy")) {
      return word.substring(0, word.length() - 1) + "ies";
    }
    if (endsWithAny(lower, "ss", "us", "x", "z", "ch", "sh")
        && !endsWithAny(lower, "tech", "mech", "epoch")) {
      return word + "es";
    }
    return lower.endsWith("s") ? word : word + "s";
  }

  public static String singular(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    String last = title(word).toLowerCase(Locale.ROOT).replaceFirst(".* ", "");
    for (Map.Entry<String, String> pair : IRREGULAR.entrySet()) {
      if (last.equals(pair.getValue())) {
        return word.substring(0, word.length() - last.length() + 1) + pair.getKey().substring(1);
      }
    }
    if (word.length() < 2
        || !lower.endsWith("s")
        || UNCOUNTED.contains(last)
        || endsWithAny(lower, "ss", "us", "is")) {
      return word;
    }
    if (lower.endsWith("ies") && !ENDS_IN_IE.contains(last.substring(0, last.length() - 1))) {
      return word.substring(0, word.length() - 3) + "y";
    }
    boolean addedEs =
        endsWithAny(lower, "sses", "xes", "ches", "shes") && !endsWithAny(last, "axes", "caches");
    return word.substring(0, word.length() - (addedEs ? 2 : 1));
  }

  /** Returns {@code 1 entry} or {@code 1,200 entries}. */
  public static String count(long number, String noun) {
    return number(number) + " " + (number == 1 ? noun : plural(noun));
  }

  /** Returns the start of a list, for a message. */
  public static String firstFew(Collection<String> items) {
    String shown = String.join(", ", items.stream().limit(5).toList());
    return items.size() > 5 ? shown + ", …" : shown;
  }

  /** Returns a number with commas between its thousands. */
  public static String number(long number) {
    String digits = Long.toString(number);
    StringBuilder out = new StringBuilder(digits);
    for (int i = digits.length() - 3; i > 0; i -= 3) {
      out.insert(i, ',');
    }
    return out.toString();
  }

  private static boolean endsWithAny(String text, String... endings) {
    return Arrays.stream(endings).anyMatch(text::endsWith);
  }

  private static boolean isSeparator(String name, int i) {
    char c = name.charAt(i);
    if (c == '.') {
      // The dot in core.move separates words, but those in v1.2 and "Mr. Smith" do not.
      return i > 0 && i + 1 < name.length() && Character.isLetter(name.charAt(i + 1));
    }
    return c == '-' || c == '_' || c == ' ';
  }

  private static boolean isCamelHump(String name, int i) {
    if (i == 0 || !Character.isUpperCase(name.charAt(i))) {
      return false;
    }
    char before = name.charAt(i - 1);
    boolean endsAcronym =
        Character.isUpperCase(before)
            && i + 2 < name.length()
            && Character.isLowerCase(name.charAt(i + 1))
            && Character.isLowerCase(name.charAt(i + 2));
    return Character.isLowerCase(before) || endsAcronym;
  }

  private static int compareNaturally(String a, String b) {
    int i = 0;
    int j = 0;
    while (i < a.length() && j < b.length()) {
      int order;
      if (isDigit(a, i) && isDigit(b, j)) {
        i = skipZeros(a, i);
        j = skipZeros(b, j);
        int endA = endOfDigits(a, i);
        int endB = endOfDigits(b, j);
        order = Integer.compare(endA - i, endB - j);
        for (; order == 0 && i < endA; i++, j++) {
          order = Character.compare(a.charAt(i), b.charAt(j));
        }
      } else {
        order =
            Character.compare(
                Character.toLowerCase(a.charAt(i++)), Character.toLowerCase(b.charAt(j++)));
      }
      if (order != 0) {
        return order;
      }
    }
    int order = Integer.compare(a.length() - i, b.length() - j);
    return order != 0 ? order : a.compareTo(b);
  }

  private static boolean isDigit(String text, int i) {
    return i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9';
  }

  private static int skipZeros(String text, int start) {
    int i = start;
    while (text.charAt(i) == '0' && isDigit(text, i + 1)) {
      i++;
    }
    return i;
  }

  private static int endOfDigits(String text, int start) {
    int i = start;
    while (isDigit(text, i)) {
      i++;
    }
    return i;
  }

  public static Set<String> set(String words) {
    return Set.of(words.split(" "));
  }

  /** Returns the words that spaces separate. */
  public static List<String> list(String words) {
    return List.of(words.split(" "));
  }

  /** Turns {@code IronSword} into {@code iron_sword}. */
  public static String snake(String name) {
    return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
        .toLowerCase(Locale.ROOT);
  }
}
