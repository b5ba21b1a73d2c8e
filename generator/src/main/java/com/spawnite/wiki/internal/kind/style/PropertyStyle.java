package com.spawnite.wiki.internal.kind.style;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How one property reads.
 *
 * @param digits how many digits follow the decimal point; null to keep the data's
 * @param percent whether the value is a share of one, shown in hundredths
 * @param better 1 where a higher value is better, -1 where a lower one is, and otherwise 0
 * @param group the heading over it in the infobox
 * @param values the names of its values, by how the data writes them
 * @param isFlag whether 0 and 1 stand for no and yes
 */
public record PropertyStyle(
    String label,
    @Nullable String unit,
    @Nullable Integer digits,
    boolean percent,
    int better,
    @Nullable String group,
    Map<String, String> values,
    boolean isFlag) {
  private static final Pattern FLAG = Pattern.compile("(Is|Has|Can) .+");

  /** Formats a value that has no style and whose label is not shown. */
  public static final PropertyStyle UNSTYLED = labelled("");

  private static final Pattern ID_KEY = Pattern.compile("(^|[._-])ids?$|[a-z]Ids?$");
  private static final Pattern ID_VALUE =
      Pattern.compile("#?[a-zA-Z][\\w-]*+[.:/_][a-zA-Z][\\w.:/-]++");
  private static final List<String> KEYS =
      List.of("label", "unit", "digits", "format", "better", "group", "values");

  /** Returns the style of a property that is not declared, whose key is put into words. */
  public static PropertyStyle plain(String path) {
    // A column such as type_id shows the entries that it links to, not their ids.
    return UNSTYLED.ofKey(path).relabelled(Words.title(path).replaceAll(" Ids?$|^Is ", ""));
  }

  private PropertyStyle ofKey(String key) {
    return new PropertyStyle(
        label,
        unit,
        digits,
        percent,
        better,
        group,
        values,
        FLAG.matcher(Words.title(key)).matches());
  }

  public PropertyStyle relabelled(String other) {
    return new PropertyStyle(other, unit, digits, percent, better, group, values, isFlag);
  }

  public PropertyStyle under(String heading) {
    return new PropertyStyle(label, unit, digits, percent, better, heading, values, isFlag);
  }

  /** Returns the word that stands for a value, or null where it stands for itself. */
  public @Nullable String nameOf(@Nullable Object value, Messages messages) {
    String text = Values.isScalar(value) ? String.valueOf(value) : "";
    if (!values.containsKey(text)
        && (value instanceof Boolean || (isFlag && (text.equals("0") || text.equals("1"))))) {
      return messages.get(text.equals("true") || text.equals("1") ? "infobox.yes" : "infobox.no");
    }
    return values.get(text);
  }

  private static PropertyStyle labelled(String label) {
    return new PropertyStyle(label, null, null, false, 0, null, Map.of(), false);
  }

  /** Tells whether an undeclared value is for the game's code: an id, a path, or what holds one. */
  public static boolean isCode(String path, @Nullable Object value) {
    return ID_KEY.matcher(path).find()
        || Values.leaves(List.of(Objects.requireNonNullElse(value, ""))).entrySet().stream()
            .anyMatch(
                leaf ->
                    !leaf.getKey().endsWith(Values.TAG)
                        && leaf.getValue() instanceof String text
                        && ID_VALUE.matcher(text).matches());
  }

  /** Reads a declaration, which may be just the label. */
  static PropertyStyle read(DataNode declared, Messages messages) {
    if (!declared.isObject()) {
      String label = declared.text();
      return label == null
          ? plain(declared.key()).in(messages)
          : labelled(label).ofKey(declared.key());
    }
    declared.allowOnly(KEYS);
    String digits =
        declared
            .get("digits")
            .matching("[0-6]", "a number from 0 to 6", "write one, or leave it out");
    String better = declared.get("better").oneOf("higher", "lower");
    return new PropertyStyle(
            Objects.requireNonNullElse(
                declared.get("label").text(),
                messages.label(Words.title(declared.key().replaceFirst(".*\\*\\.", "")))),
            declared.get("unit").text(),
            digits == null ? null : Integer.valueOf(digits),
            declared.get("format").oneOf("percent") != null,
            better == null ? 0 : better.equals("higher") ? 1 : -1,
            declared.get("group").text(),
            declared.get("values").textsByKey(),
            false)
        .ofKey(declared.key());
  }

  /** Translates a label and a group that were made from keys. */
  public PropertyStyle in(Messages messages) {
    String heading = group == null ? null : messages.label(group);
    return new PropertyStyle(
        messages.label(label), unit, digits, percent, better, heading, values, isFlag);
  }

  /** Returns a plain value as readers see it, with its unit. */
  public String format(@Nullable Object value, Messages messages) {
    String text = withoutUnit(value, messages);
    return unit == null || !(value instanceof Numeral) || values.containsKey(value.toString())
        ? text
        : messages.get("infobox.unit", text, unit);
  }

  /** Returns a value for a table, whose heading has the unit. */
  public String withoutUnit(@Nullable Object value, Messages messages) {
    String name = nameOf(value, messages);
    if (name != null) {
      return name;
    }
    if (value instanceof List<?> || value instanceof Map<?, ?>) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>(Values.object(value));
      if (fields.remove(Values.TAG) instanceof String tag) {
        String rest = fields.isEmpty() ? "" : " (" + withoutUnit(fields, messages) + ")";
        return Words.ofName(tag) + rest;
      }
      StringJoiner items = new StringJoiner(", ");
      fields.forEach(
          (key, field) ->
              items.add(messages.label(Words.title(key)) + " " + withoutUnit(field, messages)));
      Values.list(value).forEach(item -> items.add(withoutUnit(item, messages)));
      return items.toString();
    }
    if (!(value instanceof Numeral number)) {
      return Objects.toString(value, "");
    }
    // A huge exponent would be written out as that many digits.
    if ((digits == null && !percent) || Math.abs(number.decimal().scale()) > 100) {
      return messages.language().decimal(number.toString());
    }
    BigDecimal plain = digits == null ? new BigDecimal(number.toString()) : number.decimal();
    BigDecimal shown = percent ? plain.movePointRight(2) : plain;
    shown =
        digits == null ? shown.stripTrailingZeros() : shown.setScale(digits, RoundingMode.HALF_UP);
    String text = messages.language().decimal(shown.toPlainString());
    return percent ? messages.get("infobox.percent", text) : text;
  }

  /** Returns the heading of its column. */
  public String heading(Messages messages) {
    return unit == null ? label : messages.get("column.unit", label, unit);
  }
}
