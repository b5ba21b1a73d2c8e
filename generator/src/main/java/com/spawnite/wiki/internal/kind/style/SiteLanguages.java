package com.spawnite.wiki.internal.kind.style;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.Map;

/**
 * The languages of a site, and the paths between one of them and the site's root.
 *
 * @param all the languages that the site has, of which the first is at its version's root
 * @param firstTitles the title that each kind, entry and page has in the first language, by its
 *     address; empty in that language itself
 * @param base the folder of an old version with a slash after it; empty for the current one
 */
public record SiteLanguages(
    List<String> all, String own, Map<OutputPath, String> firstTitles, String base) {
  public boolean isAtRoot() {
    return folder().isEmpty();
  }

  /** Tells whether this is not the wiki's first language, even if it is built alone at the root. */
  public boolean isTranslation() {
    return !firstTitles.isEmpty();
  }

  /** Returns a language's folder from the site's root, with a slash after it unless it is empty. */
  public String folderOf(String language) {
    return language.equals(all.get(0)) ? base : base + language + "/";
  }

  public String folder() {
    return folderOf(own);
  }

  /** Returns the way from this language's folder to the site's root. */
  public String up() {
    return new OutputPath(folder()).toRoot();
  }

  /**
   * Returns the path, from this language's folder, of a file that its version's languages share.
   */
  public OutputPath shared(OutputPath file) {
    return own.equals(all.get(0)) ? file : new OutputPath("../" + file);
  }

  /**
   * Returns the path, from this language's folder, of a file that is named from the site's root.
   */
  public OutputPath atRoot(OutputPath file) {
    return isAtRoot() ? file : new OutputPath(up() + file);
  }

  /** Returns the path from the site's root of a file that is named from this language's folder. */
  public OutputPath fromRoot(OutputPath file) {
    return isAtRoot() ? file : new OutputPath(SourcePath.ROOT.reach(folder() + file).value());
  }
}
