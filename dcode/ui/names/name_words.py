"""The fixed words of the name picker's scripts."""

from dcode.words import to_say

WORDS = {
    "who": to_say("Who is playing?"),
    "box": to_say("Your name or team name"),
    "placeholder": to_say("Your name or team"),
    "playing": to_say("Playing as {name}"),
    "a_guest": to_say("a guest"),
    "guest": to_say("Playing as a guest"),
    "hello": to_say("Hello, {name}"),
    "stay": to_say("Stay"),
    "not_you": to_say("Not you?"),
    "find": to_say("Find my name"),
    "me": to_say("That’s me"),
    "be_guest": to_say("Play as a guest"),
    "trust": to_say("Use the same name each time. There is no password, so we trust you to use your own."),
    "your_name": to_say("Your name"),
    "pick_yours": to_say("Pick your name"),
    "pick_mine": to_say("Pick my name"),
    "still": to_say("Are you still {name}?"),
    "still_me": to_say("Yes, that’s me"),
    "someone_else": to_say("No, someone else"),
    "language_choice": to_say("Language"),
    "aloud": to_say("Read to me"),
    "aloud_tip": to_say("Read everything aloud as it appears"),
    "file": to_say("Your file of work"),
    "download": to_say("Download my work"),
    "load": to_say("Load my file"),
    "loaded": to_say("Your work is loaded. Playing as {name}"),
    "remind": to_say("This browser may forget your work after a week. Download it to keep it safe."),
    "may_forget": to_say("This browser may forget your work. Download it to keep it safe."),
}
