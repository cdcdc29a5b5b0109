# Any name can play. These are the ones that the recogniser leans towards.
language: en
lists:
  usual_name:
    values:
      [mom, mum, mommy, mummy, mama, dad, daddy, papa, grandma, granny, nana, grandpa, grandad,
       aaron, abby, adam, aiden, aisha, alex, alfie, ali, alice, amelia, amir, amy, ana, andrew,
       annie, archie, aria, arthur, ava, bella, ben, billy, caleb, carlos, carter, charlie,
       charlotte, chloe, chris, claire, connor, daisy, dan, daniel, david, diego, dylan, eli,
       elijah, ella, ellie, emily, emma, eric, ethan, eva, evelyn, evie, fatima, felix, finn,
       freddie, freya, gabriel, george, grace, hannah, harper, harry, hazel, henry, holly, hugo,
       isaac, isabel, isabella, isla, ivy, jack, jackson, jacob, jake, james, jamie, jane, jason,
       jasmine, jen, jess, jessica, joe, john, josh, joshua, julia, kai, kate, katie, kevin, laura,
       layla, leah, leo, levi, liam, lily, lisa, logan, lucas, lucy, luke, luna, maria, mark, mary,
       mason, matt, matthew, max, maya, megan, mia, michael, mike, mila, mohammed, molly, nathan,
       nick, nina, noah, nora, oliver, olivia, omar, oscar, owen, paul, penny, pete, peter, phoebe,
       poppy, priya, rachel, riley, rosie, ruby, ryan, sam, sarah, scarlett, sean, sebastian, simon,
       sophia, sophie, stella, theo, thomas, tim, toby, tom, tommy, tyler, violet, william, wyatt,
       zach, zara, zoe]
