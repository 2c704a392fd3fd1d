/** What the API shares with the engine alone. Nothing here is promised to users. */
package dev.sinter.internal;
