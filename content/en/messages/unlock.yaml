flag_adventure: Unlock's adventure
command_adventure: make, check, print or draw an Unlock adventure
bad_box_name: "A box's name needs 1 to {most} letters."
nothing_to_teach: "I already know all of {title}, so there's nothing to teach me."
cannot_teach_here: "I can't add to {title} where it is. Unpack it in your adventures folder first."
too_much_taught: That's more than an adventure file can hold, so I haven't kept it.
