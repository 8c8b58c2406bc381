/** Forums act on tags, smileys and links. An invisible space after their punctuation leaves them as plain text. */
const forumSyntax = /[[<:;@&]|8(?=-?\))|www(?=\.)/gi;
const brokenSyntax = /([[<:;@&8]|www)\u200b/gi;

export const forumSafe = (text: string): string => text.replace(forumSyntax, '$&\u200b');

export const fromForumSafe = (text: string): string => text.replace(brokenSyntax, '$1');
