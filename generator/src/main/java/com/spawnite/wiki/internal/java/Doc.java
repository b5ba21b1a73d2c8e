package com.spawnite.wiki.internal.java;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the reference says of a package, a type or a member. It is the same in every language, and
 * its HTML is cleaned only when a page is made of it.
 *
 * @param group what it is, such as {@code class} or {@code method}
 * @param address its file under {@code api/}; empty for a member
 * @param signature plain text with {@linkplain #link links}
 * @param text its comment, as HTML whose links may start at {@code api/} with a slash
 * @param isBare whether it lacks a comment that its author could have written
 */
public record Doc(
    String group,
    String title,
    String address,
    List<String> anchors,
    String signature,
    String text,
    List<Note> notes,
    List<Doc> members,
    boolean isBare) {
  /** The kind of the reference's entries, and the folder of its pages. */
  public static final String KIND = "api";

  /** A supertype, whose anchors are those of the members that are inherited from it. */
  public static final String INHERITED = "inherited";

  /** A file of a package's {@code doc-files}, whose text is in Base64. */
  public static final String FILE = "file";

  /** Starts a deprecated declaration among an entry's properties. */
  public static final String DEPRECATED = "@Deprecated ";

  /** Matches a link in a signature. One without an address marks the name that is declared. */
  public static final Pattern LINK = Pattern.compile("«([^|]*+)\\|([^»]*+)»");

  private static final Pattern ADDRESS = Pattern.compile("(?!index\\.html)([^/.][^/]*+/?)++");

  /** A block tag, such as a parameter with its name as the term. */
  public record Note(String label, String term, String html) {}

  static Doc of(String group, String title, String address, List<String> anchors, String text) {
    return new Doc(group, title, address, anchors, "", text, List.of(), List.of(), false);
  }

  static String link(String address, String label) {
    return "«" + address + "|" + label + "»";
  }

  public static String withoutLinks(String signature) {
    return LINK.matcher(signature).replaceAll("$2");
  }

  /** Returns a type's name without its package, which ends before the first capital. */
  public static String withoutPackage(String qualifiedName) {
    return qualifiedName.replaceFirst("^(\\P{Lu}[^.]*+\\.)++", "");
  }

  /** Returns its file in the site, or null where it has none that every system can hold. */
  public @Nullable OutputPath url() {
    return ADDRESS.matcher(address).matches()
            && new SourcePath(address).names().stream().allMatch(SafeNames::isPortable)
        ? new OutputPath(KIND + "/" + address)
        : null;
  }

  /**
   * Notes the version in which each member came, by its anchor, unless its comment says so itself.
   */
  public Doc withSince(Map<String, String> versions) {
    String since =
        anchors.isEmpty() || notes.stream().anyMatch(note -> note.label.equals("since"))
            ? null
            : versions.get(anchors.get(0));
    return new Doc(
        group,
        title,
        address,
        anchors,
        signature,
        text,
        since == null
            ? notes
            : Stream.concat(notes.stream(), Stream.of(new Note("since", "", Html.escape(since))))
                .toList(),
        members.stream().map(member -> member.withSince(versions)).toList(),
        isBare);
  }

  /**
   * Takes the comments of a later reading that knew only this type's file, and so nothing that it
   * inherits.
   */
  public Doc withCommentsOf(Doc later) {
    Map<String, Doc> byTitle = new HashMap<>();
    later.members.forEach(member -> byTitle.put(member.group + member.title, member));
    List<Note> merged = new ArrayList<>(later.notes);
    notes.stream()
        .filter(note -> later.notes.stream().noneMatch(other -> other.label.equals(note.label)))
        .forEach(merged::add);
    return new Doc(
        group,
        title,
        address,
        anchors,
        signature,
        later.text.isEmpty() ? text : later.text,
        merged,
        members.stream()
            .map(
                member ->
                    member.title.isEmpty()
                        ? member
                        : member.withCommentsOf(
                            byTitle.getOrDefault(member.group + member.title, member)))
            .toList(),
        isBare);
  }

  public Map<String, @Nullable Object> json() {
    Map<String, @Nullable Object> json =
        Plain.object(
            "group",
            group,
            "title",
            title,
            "address",
            address,
            "anchors",
            anchors,
            "signature",
            signature,
            "text",
            text,
            "notes",
            notes.stream().map(note -> List.of(note.label, note.term, note.html)).toList(),
            "members",
            members.stream().map(Doc::json).toList());
    json.values().removeIf(""::equals);
    return json;
  }

  /** Reads what {@link #json} wrote. */
  public static Doc read(@Nullable Object value) {
    Map<String, @Nullable Object> json = Values.object(value);
    UnaryOperator<String> text = key -> Objects.toString(json.get(key), "");
    return new Doc(
        text.apply("group"),
        text.apply("title"),
        text.apply("address"),
        texts(json.get("anchors")),
        text.apply("signature"),
        text.apply("text"),
        Values.list(json.get("notes")).stream()
            .map(Doc::texts)
            .filter(note -> note.size() == 3)
            .map(note -> new Note(note.get(0), note.get(1), note.get(2)))
            .toList(),
        Values.list(json.get("members")).stream().map(Doc::read).toList(),
        false);
  }

  private static List<String> texts(@Nullable Object list) {
    return Values.list(list).stream().map(String::valueOf).toList();
  }
}
