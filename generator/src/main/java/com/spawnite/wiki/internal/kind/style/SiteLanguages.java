package com.spawnite.wiki.internal.kind.style;

import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;
import java.util.Map;

/**
 * The languages of a site, and the paths between one of them and the site's root.
 *
 * @param all the languages that the site has, of which the first is at its root
 * @param firstTitles the title that each kind, entry and page has in the first language, by its
 *     address; empty in that language itself
 */
public record SiteLanguages(List<String> all, String own, Map<OutputPath, String> firstTitles) {
  public boolean isAtRoot() {
    return own.equals(all.get(0));
  }

  /** Tells whether this is not the wiki's first language, even if it is built alone at the root. */
  public boolean isTranslation() {
    return !firstTitles.isEmpty();
  }

  /** Returns a language's folder with a slash after it, or nothing for the one at the root. */
  public String folderOf(String language) {
    return language.equals(all.get(0)) ? "" : language + "/";
  }

  public String folder() {
    return folderOf(own);
  }

  /** Returns the way from this language's folder to the site's root. */
  public String up() {
    return isAtRoot() ? "" : "../";
  }

  /** Returns the path, from this language's folder, of a file that all languages share. */
  public OutputPath shared(OutputPath file) {
    return isAtRoot() ? file : new OutputPath(up() + file);
  }

  /** Returns the path from the site's root of a file that is named from this language's folder. */
  public OutputPath fromRoot(OutputPath file) {
    String path = file.value();
    return isAtRoot()
        ? file
        : new OutputPath(path.startsWith(up()) ? path.substring(up().length()) : folder() + path);
  }
}
