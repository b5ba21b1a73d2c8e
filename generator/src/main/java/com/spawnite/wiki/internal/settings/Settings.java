package com.spawnite.wiki.internal.settings;

import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Place;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code wiki.yml} says. Paths in it are from the folder that holds it.
 *
 * @param accent a colour, as {@code #rrggbb}
 * @param siteUrl where the site is published, ending in a slash
 * @param sourceUrl the address of a file in the repository, with {@code {path}} where its path goes
 * @param languages the site's languages
 * @param written the whole file, for the parts that need a language or the game's files: labels,
 *     texts and navigation
 * @param exclude what is left out of {@code wiki/} and {@code registries/}
 * @param silence the codes of problems that are not to be reported
 * @param players whether the players' edition is built
 * @param twins whether the players' edition has Markdown twins
 * @param editor the command that opens a file, on the dev server
 * @param hostOrigins the origins of devtools that may dock a built site and exchange messages with
 *     it
 */
public record Settings(
    @Nullable String title,
    @Nullable SourcePath logo,
    @Nullable String accent,
    @Nullable String siteUrl,
    @Nullable String sourceUrl,
    LanguageSettings languages,
    Map<String, KindDeclaration> kinds,
    List<Glob> exclude,
    List<Copy> copy,
    boolean unsafeHtml,
    boolean linkCodeSpans,
    Set<String> silence,
    Limits limits,
    Theme theme,
    @Nullable String editor,
    List<String> hostOrigins,
    boolean players,
    boolean twins,
    PageSettings pages,
    @Nullable ApiSettings api,
    List<OldVersion> versions,
    boolean oldAddresses,
    DataNode written) {

  public static final Settings DEFAULT = SettingsReader.of(DataNode.quiet(null));

  /** Returns a part of the file, with its faults going to this collector. */
  public DataNode get(String key, Problems problems) {
    return written.reportingTo(problems).get(key);
  }

  public boolean excludes(SourcePath path) {
    return exclude.stream().anyMatch(glob -> glob.matchesOrHolds(path));
  }

  /**
   * A game's changes to the theme.
   *
   * @param tokens values by token name, under {@code all}, {@code dark}, {@code light} or {@code
   *     contrast}
   * @param slots Pebble files by slot: {@code head}, {@code header}, {@code footer}, {@code
   *     afterEntry}
   */
  public record Theme(
      Map<String, Map<String, Token>> tokens,
      List<SourcePath> css,
      Map<String, SourcePath> slots) {}

  /** A file or a folder that is published as it is, and its address in the site. */
  public record Copy(SourcePath from, SourcePath to, Place place) {}

  /** A design token's value, and where it is written. */
  public record Token(String value, Place place) {}
}
