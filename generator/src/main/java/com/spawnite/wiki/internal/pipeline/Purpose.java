package com.spawnite.wiki.internal.pipeline;

/** What a wiki is loaded for. */
public enum Purpose {
  /** A site, which has an audience. */
  SITE,
  /** A check, which sees everything and opens the old versions. */
  CHECK,
  /** A query or a comparison, which see everything. */
  READING,
  /** The dev server, which has an audience, and shows drafts too. */
  PREVIEW,
  /** A bundle, which carries only its own part of the wiki, in all of its languages. */
  BUNDLE
}
