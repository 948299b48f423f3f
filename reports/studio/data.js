globalThis.studio = {
 "data": {
  "drawings": {
   "loop": "<svg width='1161' height='984' viewBox='0.00 0.00 1161.00 984.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The loop chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 973.44)'><title>loop</title><polygon fill='white' stroke='none' points='-11,11 -11,-973 1150,-973 1150,11 -11,11'/><g class='cluster'><title>cluster loop.running</title><path fill='#f6f8fa' stroke='#d1d9e0' d='M20,-8C20,-8 842,-8 842,-8 848,-8 854,-14 854,-20 854,-20 854,-818 854,-818 854,-824 848,-830 842,-830 842,-830 20,-830 20,-830 14,-830 8,-824 8,-818 8,-818 8,-20 8,-20 8,-14 14,-8 20,-8'/><text text-anchor='middle' x='41' y='-815' font-size='12' fill='#1f2328'>running</text></g><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='808' cy='-958.32' rx='4.32' ry='4.32'/></g><g class='node'><title>loop.admitting</title><polygon fill='white' stroke='none' points='663,-838 663,-941 953,-941 953,-838 663,-838'/><polygon fill='none' stroke='#59636e' points='663,-838 663,-941 953,-941 953,-838 663,-838'/><polygon fill='#d6e8fb' stroke='none' points='664,-926 664,-940 952,-940 952,-926 664,-926'/><text x='776' y='-930' font-weight='bold' font-size='12' fill='#1f2328'>admitting</text><g><a xlink:href='#loop.admitting%3Aalways%5BceilingIsZero%5D'><polygon fill='white' stroke='none' points='664,-911 664,-926 844,-926 844,-911 664,-911'/><text x='664' y='-914' font-size='12' fill='#1f2328'> [ceilingIsZero] </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BceilingIsZero%5D'><polygon fill='white' stroke='none' points='844,-911 844,-926 952,-926 952,-911 844,-911'/><text x='844' y='-914' font-size='12' fill='#59636e'> → stopped </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BcostCeilingUnpriced%5D'><polygon fill='white' stroke='none' points='664,-897 664,-911 844,-911 844,-897 664,-897'/><text x='664' y='-899' font-size='12' fill='#1f2328'> [costCeilingUnpriced] </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BcostCeilingUnpriced%5D'><polygon fill='white' stroke='none' points='844,-897 844,-911 952,-911 952,-897 844,-897'/><text x='844' y='-899' font-size='12' fill='#59636e'> → stopped </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BtoolsAreFaulty%5D'><polygon fill='white' stroke='none' points='664,-882 664,-897 844,-897 844,-882 664,-882'/><text x='664' y='-885' font-size='12' fill='#1f2328'> [toolsAreFaulty] </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BtoolsAreFaulty%5D'><polygon fill='white' stroke='none' points='844,-882 844,-897 952,-897 952,-882 844,-882'/><text x='844' y='-885' font-size='12' fill='#59636e'> → stopped </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BhooksAreFaulty%5D'><polygon fill='white' stroke='none' points='664,-868 664,-882 844,-882 844,-868 664,-868'/><text x='664' y='-870' font-size='12' fill='#1f2328'> [hooksAreFaulty] </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BhooksAreFaulty%5D'><polygon fill='white' stroke='none' points='844,-868 844,-882 952,-882 952,-868 844,-868'/><text x='844' y='-870' font-size='12' fill='#59636e'> → stopped </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BmemoriesAreFaulty%5D'><polygon fill='white' stroke='none' points='664,-854 664,-868 844,-868 844,-854 664,-854'/><text x='664' y='-856' font-size='12' fill='#1f2328'> [memoriesAreFaulty] </text></a></g><g><a xlink:href='#loop.admitting%3Aalways%5BmemoriesAreFaulty%5D'><polygon fill='white' stroke='none' points='844,-854 844,-868 952,-868 952,-854 844,-854'/><text x='844' y='-856' font-size='12' fill='#59636e'> → stopped </text></a></g><g><a xlink:href='#loop.admitting%3Aalways'><polygon fill='white' stroke='none' points='664,-839 664,-854 844,-854 844,-839 664,-839'/><text x='664' y='-842' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#loop.admitting%3Aalways'><polygon fill='white' stroke='none' points='844,-839 844,-854 952,-854 952,-839 844,-839'/><text x='844' y='-842' font-size='12' fill='#59636e'> → running </text></a></g></g><g class='edge'><title>start&#45;&gt;loop.admitting</title><path fill='none' stroke='#59636e' d='M808,-954C808,-952 808,-951 808,-949'/><polygon fill='#59636e' stroke='#59636e' points='810,-949 808,-942 806,-949 810,-949'/></g><g class='node'><title>loop.running.ready</title><polygon fill='white' stroke='none' points='313,-726 313,-800 611,-800 611,-726 313,-726'/><polygon fill='none' stroke='#59636e' points='313,-726 313,-800 611,-800 611,-726 313,-726'/><polygon fill='#d6e8fb' stroke='none' points='314,-784 314,-799 610,-799 610,-784 314,-784'/><text x='444' y='-789' font-weight='bold' font-size='12' fill='#1f2328'>ready</text><g><a xlink:href='#loop.running.ready%3Aalways%5BturnCeilingReached%5D'><polygon fill='white' stroke='none' points='314,-770 314,-784 487,-784 487,-770 314,-770'/><text x='314' y='-772' font-size='12' fill='#1f2328'> [turnCeilingReached] </text></a></g><g><a xlink:href='#loop.running.ready%3Aalways%5BturnCeilingReached%5D'><polygon fill='white' stroke='none' points='487,-770 487,-784 610,-784 610,-770 487,-770'/><text x='487' y='-772' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.ready%3Aalways%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='314,-756 314,-770 487,-770 487,-756 314,-756'/><text x='314' y='-758' font-size='12' fill='#1f2328'> [messageWaits] </text></a></g><g><a xlink:href='#loop.running.ready%3Aalways%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='487,-756 487,-770 610,-770 610,-756 487,-756'/><text x='487' y='-758' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#loop.running.ready%3Aalways%5BjustCompacted%5D'><polygon fill='white' stroke='none' points='314,-741 314,-756 487,-756 487,-741 314,-741'/><text x='314' y='-744' font-size='12' fill='#1f2328'> [justCompacted] </text></a></g><g><a xlink:href='#loop.running.ready%3Aalways%5BjustCompacted%5D'><polygon fill='white' stroke='none' points='487,-741 487,-756 610,-756 610,-741 487,-741'/><text x='487' y='-744' font-size='12' fill='#59636e'> → asking </text></a></g><g><a xlink:href='#loop.running.ready%3Aalways'><polygon fill='white' stroke='none' points='314,-727 314,-741 487,-741 487,-727 314,-727'/><text x='314' y='-729' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#loop.running.ready%3Aalways'><polygon fill='white' stroke='none' points='487,-727 487,-741 610,-741 610,-727 487,-727'/><text x='487' y='-729' font-size='12' fill='#59636e'> → measuring </text></a></g></g><g class='edge'><title>loop.admitting&#45;&gt;loop.running.ready</title><path fill='none' stroke='#59636e' d='M663,-844C650,-840 636,-835 623,-830 600,-822 576,-812 553,-803'/><polygon fill='#59636e' stroke='#59636e' points='554,-801 546,-800 552,-805 554,-801'/></g><g class='node'><title>loop.stopped</title><path fill='none' stroke='#59636e' d='M1100,-614C1100,-614 1048,-614 1048,-614 1045,-614 1041,-611 1041,-607 1041,-607 1041,-599 1041,-599 1041,-596 1045,-592 1048,-592 1048,-592 1100,-592 1100,-592 1103,-592 1107,-596 1107,-599 1107,-599 1107,-607 1107,-607 1107,-611 1103,-614 1100,-614'/><path fill='none' stroke='#59636e' d='M1101,-618C1101,-618 1047,-618 1047,-618 1042,-618 1037,-613 1037,-608 1037,-608 1037,-598 1037,-598 1037,-593 1042,-588 1047,-588 1047,-588 1101,-588 1101,-588 1106,-588 1111,-593 1111,-598 1111,-598 1111,-608 1111,-608 1111,-613 1106,-618 1101,-618'/><text text-anchor='middle' x='1074' y='-600' font-size='12' fill='#1f2328'>stopped</text></g><g class='edge'><title>loop.admitting&#45;&gt;loop.stopped</title><path fill='none' stroke='#59636e' d='M953,-847C1019,-821 1091,-778 1130,-713 1144,-690 1141,-677 1130,-653 1125,-642 1115,-632 1106,-624'/><polygon fill='#59636e' stroke='#59636e' points='1107,-622 1100,-620 1104,-626 1107,-622'/></g><g class='node'><title>loop.running</title><polygon fill='white' stroke='none' points='636,-726 636,-800 846,-800 846,-726 636,-726'/><polygon fill='none' stroke='#59636e' points='636,-726 636,-800 846,-800 846,-726 636,-726'/><polygon fill='#eaeef2' stroke='none' points='637,-784 637,-799 845,-799 845,-784 637,-784'/><text x='673' y='-789' font-weight='bold' font-size='12' fill='#1f2328'>anywhere in running</text><g><a xlink:href='#loop.running%3Acancel'><polygon fill='white' stroke='none' points='637,-770 637,-784 737,-784 737,-770 637,-770'/><text x='637' y='-772' font-size='12' fill='#1f2328'> cancel </text></a></g><g><a xlink:href='#loop.running%3Acancel'><polygon fill='white' stroke='none' points='737,-770 737,-784 845,-784 845,-770 737,-770'/><text x='737' y='-772' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running%3Adeadline'><polygon fill='white' stroke='none' points='637,-756 637,-770 737,-770 737,-756 637,-756'/><text x='637' y='-758' font-size='12' fill='#1f2328'> deadline </text></a></g><g><a xlink:href='#loop.running%3Adeadline'><polygon fill='white' stroke='none' points='737,-756 737,-770 845,-770 845,-756 737,-756'/><text x='737' y='-758' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running%3Asteer'><polygon fill='white' stroke='none' points='637,-741 637,-756 737,-756 737,-741 637,-741'/><text x='637' y='-744' font-size='12' fill='#1f2328'> steer </text></a></g><g><a xlink:href='#loop.running%3Asteer'><polygon fill='white' stroke='none' points='737,-741 737,-756 845,-756 845,-741 737,-741'/><text x='737' y='-744' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#loop.running%3Aturn.spent'><polygon fill='white' stroke='none' points='637,-727 637,-741 737,-741 737,-727 637,-727'/><text x='637' y='-729' font-size='12' fill='#1f2328'> turn.spent </text></a></g><g><a xlink:href='#loop.running%3Aturn.spent'><polygon fill='white' stroke='none' points='737,-727 737,-741 845,-741 845,-727 737,-727'/><text x='737' y='-729' font-size='12' fill='#59636e'> stays </text></a></g></g><g class='node'><title>loop.closing</title><polygon fill='white' stroke='none' points='871,-653 871,-713 1117,-713 1117,-653 871,-653'/><polygon fill='none' stroke='#59636e' points='871,-653 871,-713 1117,-713 1117,-653 871,-653'/><polygon fill='#d6e8fb' stroke='none' points='872,-697 872,-712 1116,-712 1116,-697 872,-697'/><text x='969' y='-702' font-weight='bold' font-size='12' fill='#1f2328'>closing</text><g><a xlink:href='#loop.closing%3Aalways%5BhasCalls%5D'><polygon fill='white' stroke='none' points='872,-683 872,-697 1008,-697 1008,-683 872,-683'/><text x='872' y='-685' font-size='12' fill='#1f2328'> [hasCalls] </text></a></g><g><a xlink:href='#loop.closing%3Aalways%5BhasCalls%5D'><polygon fill='white' stroke='none' points='1008,-683 1008,-697 1116,-697 1116,-683 1008,-683'/><text x='1008' y='-685' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#loop.closing%3Aalways%5BbatchIsClosed%5D'><polygon fill='white' stroke='none' points='872,-669 872,-683 1008,-683 1008,-669 872,-669'/><text x='872' y='-671' font-size='12' fill='#1f2328'> [batchIsClosed] </text></a></g><g><a xlink:href='#loop.closing%3Aalways%5BbatchIsClosed%5D'><polygon fill='white' stroke='none' points='1008,-669 1008,-683 1116,-683 1116,-669 1008,-669'/><text x='1008' y='-671' font-size='12' fill='#59636e'> → stopped </text></a></g><g><a xlink:href='#loop.closing%3Abatch.done'><polygon fill='white' stroke='none' points='872,-654 872,-669 1008,-669 1008,-654 872,-654'/><text x='872' y='-657' font-size='12' fill='#1f2328'> batch.done </text></a></g><g><a xlink:href='#loop.closing%3Abatch.done'><polygon fill='white' stroke='none' points='1008,-654 1008,-669 1116,-669 1116,-654 1008,-654'/><text x='1008' y='-657' font-size='12' fill='#59636e'> stays </text></a></g></g><g class='edge'><title>loop.running&#45;&gt;loop.closing</title><path fill='none' stroke='#59636e' d='M846,-729C861,-725 877,-720 893,-715'/><polygon fill='#59636e' stroke='#59636e' points='893,-718 899,-713 892,-713 893,-718'/></g><g class='node'><title>loop.running.measuring</title><polygon fill='white' stroke='none' points='161,-660 161,-706 551,-706 551,-660 161,-660'/><polygon fill='none' stroke='#59636e' points='161,-660 161,-706 551,-706 551,-660 161,-660'/><polygon fill='#d6e8fb' stroke='none' points='162,-690 162,-705 550,-705 550,-690 162,-690'/><text x='324' y='-695' font-weight='bold' font-size='12' fill='#1f2328'>measuring</text><g><a xlink:href='#loop.running.measuring%3Ahistory.measured%5BcontextIsFull%5D'><polygon fill='white' stroke='none' points='162,-676 162,-690 421,-690 421,-676 162,-676'/><text x='162' y='-678' font-size='12' fill='#1f2328'> history.measured [contextIsFull] </text></a></g><g><a xlink:href='#loop.running.measuring%3Ahistory.measured%5BcontextIsFull%5D'><polygon fill='white' stroke='none' points='421,-676 421,-690 550,-690 550,-676 421,-676'/><text x='421' y='-678' font-size='12' fill='#59636e'> → compacting </text></a></g><g><a xlink:href='#loop.running.measuring%3Ahistory.measured'><polygon fill='white' stroke='none' points='162,-661 162,-676 421,-676 421,-661 162,-661'/><text x='162' y='-664' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.measuring%3Ahistory.measured'><polygon fill='white' stroke='none' points='421,-661 421,-676 550,-676 550,-661 421,-661'/><text x='421' y='-664' font-size='12' fill='#59636e'> → asking </text></a></g></g><g class='edge'><title>loop.running.ready&#45;&gt;loop.running.measuring</title><path fill='none' stroke='#59636e' d='M413,-726C406,-721 399,-715 392,-710'/><polygon fill='#59636e' stroke='#59636e' points='394,-709 387,-706 391,-713 394,-709'/></g><g class='node'><title>loop.running.asking</title><polygon fill='white' stroke='none' points='389,-566 389,-640 765,-640 765,-566 389,-566'/><polygon fill='none' stroke='#59636e' points='389,-566 389,-640 765,-640 765,-566 389,-566'/><polygon fill='#d6e8fb' stroke='none' points='390,-625 390,-639 764,-639 764,-625 390,-625'/><text x='555' y='-629' font-weight='bold' font-size='12' fill='#1f2328'>asking</text><g><a xlink:href='#loop.running.asking%3Arequest.replied%5BrepeatsAgain%5D'><polygon fill='white' stroke='none' points='390,-610 390,-625 635,-625 635,-610 390,-610'/><text x='390' y='-613' font-size='12' fill='#1f2328'> request.replied [repeatsAgain] </text></a></g><g><a xlink:href='#loop.running.asking%3Arequest.replied%5BrepeatsAgain%5D'><polygon fill='white' stroke='none' points='635,-610 635,-625 764,-625 764,-610 635,-610'/><text x='635' y='-613' font-size='12' fill='#59636e'> → weighing </text></a></g><g><a xlink:href='#loop.running.asking%3Arequest.replied'><polygon fill='white' stroke='none' points='390,-596 390,-610 635,-610 635,-596 390,-596'/><text x='390' y='-598' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.asking%3Arequest.replied'><polygon fill='white' stroke='none' points='635,-596 635,-610 764,-610 764,-596 635,-596'/><text x='635' y='-598' font-size='12' fill='#59636e'> → weighing </text></a></g><g><a xlink:href='#loop.running.asking%3Arequest.failed%5BfirstOverflow%5D'><polygon fill='white' stroke='none' points='390,-582 390,-596 635,-596 635,-582 390,-582'/><text x='390' y='-584' font-size='12' fill='#1f2328'> request.failed [firstOverflow] </text></a></g><g><a xlink:href='#loop.running.asking%3Arequest.failed%5BfirstOverflow%5D'><polygon fill='white' stroke='none' points='635,-582 635,-596 764,-596 764,-582 635,-582'/><text x='635' y='-584' font-size='12' fill='#59636e'> → overflowed </text></a></g><g><a xlink:href='#loop.running.asking%3Arequest.failed'><polygon fill='white' stroke='none' points='390,-567 390,-582 635,-582 635,-567 390,-567'/><text x='390' y='-570' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.asking%3Arequest.failed'><polygon fill='white' stroke='none' points='635,-567 635,-582 764,-582 764,-567 635,-567'/><text x='635' y='-570' font-size='12' fill='#59636e'> → closing </text></a></g></g><g class='edge'><title>loop.running.ready&#45;&gt;loop.running.asking</title><path fill='none' stroke='#59636e' d='M552,-726C557,-722 561,-718 564,-713 577,-694 581,-670 581,-648'/><polygon fill='#59636e' stroke='#59636e' points='584,-649 581,-642 579,-649 584,-649'/></g><g class='node'><title>loop.running.compacting</title><polygon fill='white' stroke='none' points='16,-573 16,-633 364,-633 364,-573 16,-573'/><polygon fill='none' stroke='#59636e' points='16,-573 16,-633 364,-633 364,-573 16,-573'/><polygon fill='#d6e8fb' stroke='none' points='17,-618 17,-632 363,-632 363,-618 17,-618'/><text x='154' y='-622' font-weight='bold' font-size='12' fill='#1f2328'>compacting</text><g><a xlink:href='#loop.running.compacting%3Asummary.started'><polygon fill='white' stroke='none' points='17,-603 17,-618 248,-618 248,-603 17,-603'/><text x='17' y='-606' font-size='12' fill='#1f2328'> summary.started </text></a></g><g><a xlink:href='#loop.running.compacting%3Asummary.started'><polygon fill='white' stroke='none' points='248,-603 248,-618 363,-618 363,-603 248,-603'/><text x='248' y='-606' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#loop.running.compacting%3Acompaction.done%5Boverflowed%5D'><polygon fill='white' stroke='none' points='17,-589 17,-603 248,-603 248,-589 17,-589'/><text x='17' y='-591' font-size='12' fill='#1f2328'> compaction.done [overflowed] </text></a></g><g><a xlink:href='#loop.running.compacting%3Acompaction.done%5Boverflowed%5D'><polygon fill='white' stroke='none' points='248,-589 248,-603 363,-603 363,-589 248,-589'/><text x='248' y='-591' font-size='12' fill='#59636e'> → cutting </text></a></g><g><a xlink:href='#loop.running.compacting%3Acompaction.done'><polygon fill='white' stroke='none' points='17,-574 17,-589 248,-589 248,-574 17,-574'/><text x='17' y='-577' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.compacting%3Acompaction.done'><polygon fill='white' stroke='none' points='248,-574 248,-589 363,-589 363,-574 248,-574'/><text x='248' y='-577' font-size='12' fill='#59636e'> → weighing </text></a></g></g><g class='edge'><title>loop.running.measuring&#45;&gt;loop.running.compacting</title><path fill='none' stroke='#59636e' d='M310,-661C294,-653 276,-645 259,-636'/><polygon fill='#59636e' stroke='#59636e' points='260,-634 253,-634 258,-639 260,-634'/></g><g class='edge'><title>loop.running.measuring&#45;&gt;loop.running.asking</title><path fill='none' stroke='#59636e' d='M417,-660C433,-655 450,-649 467,-643'/><polygon fill='#59636e' stroke='#59636e' points='468,-645 473,-641 466,-641 468,-645'/></g><g class='node'><title>loop.running.cutting</title><polygon fill='white' stroke='none' points='125,-508 125,-553 437,-553 437,-508 125,-508'/><polygon fill='none' stroke='#59636e' points='125,-508 125,-553 437,-553 437,-508 125,-508'/><polygon fill='#d6e8fb' stroke='none' points='126,-538 126,-552 436,-552 436,-538 126,-538'/><text x='256' y='-542' font-weight='bold' font-size='12' fill='#1f2328'>cutting</text><g><a xlink:href='#loop.running.cutting%3Ahistory.cut%5BisShorter%5D'><polygon fill='white' stroke='none' points='126,-523 126,-538 321,-538 321,-523 126,-523'/><text x='126' y='-526' font-size='12' fill='#1f2328'> history.cut [isShorter] </text></a></g><g><a xlink:href='#loop.running.cutting%3Ahistory.cut%5BisShorter%5D'><polygon fill='white' stroke='none' points='321,-523 321,-538 436,-538 436,-523 321,-523'/><text x='321' y='-526' font-size='12' fill='#59636e'> → weighing </text></a></g><g><a xlink:href='#loop.running.cutting%3Ahistory.cut'><polygon fill='white' stroke='none' points='126,-509 126,-523 321,-523 321,-509 126,-509'/><text x='126' y='-511' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.cutting%3Ahistory.cut'><polygon fill='white' stroke='none' points='321,-509 321,-523 436,-523 436,-509 321,-509'/><text x='321' y='-511' font-size='12' fill='#59636e'> → closing </text></a></g></g><g class='edge'><title>loop.running.compacting&#45;&gt;loop.running.cutting</title><path fill='none' stroke='#59636e' d='M227,-573C234,-568 240,-563 247,-558'/><polygon fill='#59636e' stroke='#59636e' points='248,-560 252,-554 245,-556 248,-560'/></g><g class='node'><title>loop.running.weighing</title><polygon fill='white' stroke='none' points='143,-378 143,-495 441,-495 441,-378 143,-378'/><polygon fill='none' stroke='#59636e' points='143,-378 143,-495 441,-495 441,-378 143,-378'/><polygon fill='#d6e8fb' stroke='none' points='144,-480 144,-494 440,-494 440,-480 144,-480'/><text x='263' y='-484' font-weight='bold' font-size='12' fill='#1f2328'>weighing</text><g><a xlink:href='#loop.running.weighing%3Aalways%5BcostUnobservable%5D'><polygon fill='white' stroke='none' points='144,-465 144,-480 332,-480 332,-465 144,-465'/><text x='144' y='-468' font-size='12' fill='#1f2328'> [costUnobservable] </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BcostUnobservable%5D'><polygon fill='white' stroke='none' points='332,-465 332,-480 440,-480 440,-465 332,-465'/><text x='332' y='-468' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BinputUnobservable%5D'><polygon fill='white' stroke='none' points='144,-451 144,-465 332,-465 332,-451 144,-451'/><text x='144' y='-453' font-size='12' fill='#1f2328'> [inputUnobservable] </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BinputUnobservable%5D'><polygon fill='white' stroke='none' points='332,-451 332,-465 440,-465 440,-451 332,-451'/><text x='332' y='-453' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BoutputUnobservable%5D'><polygon fill='white' stroke='none' points='144,-436 144,-451 332,-451 332,-436 144,-436'/><text x='144' y='-439' font-size='12' fill='#1f2328'> [outputUnobservable] </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BoutputUnobservable%5D'><polygon fill='white' stroke='none' points='332,-436 332,-451 440,-451 440,-436 332,-436'/><text x='332' y='-439' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BcostCeilingReached%5D'><polygon fill='white' stroke='none' points='144,-422 144,-436 332,-436 332,-422 144,-422'/><text x='144' y='-424' font-size='12' fill='#1f2328'> [costCeilingReached] </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BcostCeilingReached%5D'><polygon fill='white' stroke='none' points='332,-422 332,-436 440,-436 440,-422 332,-422'/><text x='332' y='-424' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BinputCeilingReached%5D'><polygon fill='white' stroke='none' points='144,-408 144,-422 332,-422 332,-408 144,-408'/><text x='144' y='-410' font-size='12' fill='#1f2328'> [inputCeilingReached] </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BinputCeilingReached%5D'><polygon fill='white' stroke='none' points='332,-408 332,-422 440,-422 440,-408 332,-408'/><text x='332' y='-410' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BoutputCeilingReached%5D'><polygon fill='white' stroke='none' points='144,-393 144,-408 332,-408 332,-393 144,-393'/><text x='144' y='-396' font-size='12' fill='#1f2328'> [outputCeilingReached] </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways%5BoutputCeilingReached%5D'><polygon fill='white' stroke='none' points='332,-393 332,-408 440,-408 440,-393 332,-393'/><text x='332' y='-396' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways'><polygon fill='white' stroke='none' points='144,-379 144,-393 332,-393 332,-379 144,-379'/><text x='144' y='-381' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#loop.running.weighing%3Aalways'><polygon fill='white' stroke='none' points='332,-379 332,-393 440,-393 440,-379 332,-379'/><text x='332' y='-381' font-size='12' fill='#59636e'> → reading </text></a></g></g><g class='edge'><title>loop.running.compacting&#45;&gt;loop.running.weighing</title><path fill='none' stroke='#59636e' d='M130,-573C123,-568 117,-561 113,-553 103,-536 102,-525 113,-508 120,-498 128,-490 137,-483'/><polygon fill='#59636e' stroke='#59636e' points='138,-485 142,-479 135,-481 138,-485'/></g><g class='node'><title>loop.running.overflowed</title><polygon fill='white' stroke='none' points='489,-515 489,-546 765,-546 765,-515 489,-515'/><polygon fill='none' stroke='#59636e' points='489,-515 489,-546 765,-546 765,-515 489,-515'/><polygon fill='#d6e8fb' stroke='none' points='490,-531 490,-545 764,-545 764,-531 490,-531'/><text x='591' y='-535' font-weight='bold' font-size='12' fill='#1f2328'>overflowed</text><g><a xlink:href='#loop.running.overflowed%3Ahistory.measured'><polygon fill='white' stroke='none' points='490,-516 490,-531 634,-531 634,-516 490,-516'/><text x='490' y='-519' font-size='12' fill='#1f2328'> history.measured </text></a></g><g><a xlink:href='#loop.running.overflowed%3Ahistory.measured'><polygon fill='white' stroke='none' points='634,-516 634,-531 764,-531 764,-516 634,-516'/><text x='634' y='-519' font-size='12' fill='#59636e'> → compacting </text></a></g></g><g class='edge'><title>loop.running.overflowed&#45;&gt;loop.running.compacting</title><path fill='none' stroke='#59636e' d='M513,-546C470,-552 421,-559 376,-566 365,-568 354,-570 343,-572'/><polygon fill='#59636e' stroke='#59636e' points='343,-570 336,-573 343,-574 343,-570'/></g><g class='edge'><title>loop.running.cutting&#45;&gt;loop.running.weighing</title><path fill='none' stroke='#59636e' d='M284,-508C284,-507 284,-505 284,-503'/><polygon fill='#59636e' stroke='#59636e' points='287,-504 285,-496 282,-503 287,-504'/></g><g class='edge'><title>loop.running.asking&#45;&gt;loop.running.overflowed</title><path fill='none' stroke='#59636e' d='M602,-566C606,-562 609,-557 612,-552'/><polygon fill='#59636e' stroke='#59636e' points='614,-554 616,-547 610,-551 614,-554'/></g><g class='edge'><title>loop.running.asking&#45;&gt;loop.running.weighing</title><path fill='none' stroke='#59636e' d='M494,-567C488,-562 482,-558 477,-553 459,-537 467,-524 449,-508 446,-505 442,-502 439,-500'/><polygon fill='#59636e' stroke='#59636e' points='441,-498 433,-496 438,-502 441,-498'/></g><g class='node'><title>loop.running.reading</title><polygon fill='white' stroke='none' points='396,-248 396,-365 714,-365 714,-248 396,-248'/><polygon fill='none' stroke='#59636e' points='396,-248 396,-365 714,-365 714,-248 396,-248'/><polygon fill='#d6e8fb' stroke='none' points='397,-349 397,-364 713,-364 713,-349 397,-349'/><text x='530' y='-354' font-weight='bold' font-size='12' fill='#1f2328'>reading</text><g><a xlink:href='#loop.running.reading%3Aalways%5BmodelRefused%5D'><polygon fill='white' stroke='none' points='397,-335 397,-349 584,-349 584,-335 397,-335'/><text x='397' y='-337' font-size='12' fill='#1f2328'> [modelRefused] </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BmodelRefused%5D'><polygon fill='white' stroke='none' points='584,-335 584,-349 713,-349 713,-335 584,-335'/><text x='584' y='-337' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BrepeatCeilingReached%5D'><polygon fill='white' stroke='none' points='397,-321 397,-335 584,-335 584,-321 397,-321'/><text x='397' y='-323' font-size='12' fill='#1f2328'> [repeatCeilingReached] </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BrepeatCeilingReached%5D'><polygon fill='white' stroke='none' points='584,-321 584,-335 713,-335 713,-321 584,-321'/><text x='584' y='-323' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BcallsWereCut%5D'><polygon fill='white' stroke='none' points='397,-306 397,-321 584,-321 584,-306 397,-306'/><text x='397' y='-309' font-size='12' fill='#1f2328'> [callsWereCut] </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BcallsWereCut%5D'><polygon fill='white' stroke='none' points='584,-306 584,-321 713,-321 713,-306 584,-306'/><text x='584' y='-309' font-size='12' fill='#59636e'> → ready </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BtextWasCut%5D'><polygon fill='white' stroke='none' points='397,-292 397,-306 584,-306 584,-292 397,-292'/><text x='397' y='-294' font-size='12' fill='#1f2328'> [textWasCut] </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BtextWasCut%5D'><polygon fill='white' stroke='none' points='584,-292 584,-306 713,-306 713,-292 584,-292'/><text x='584' y='-294' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BhasCalls%5D'><polygon fill='white' stroke='none' points='397,-277 397,-292 584,-292 584,-277 397,-277'/><text x='397' y='-280' font-size='12' fill='#1f2328'> [hasCalls] </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BhasCalls%5D'><polygon fill='white' stroke='none' points='584,-277 584,-292 713,-292 713,-277 584,-277'/><text x='584' y='-280' font-size='12' fill='#59636e'> → calling </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BmodelIsDone%5D'><polygon fill='white' stroke='none' points='397,-263 397,-277 584,-277 584,-263 397,-263'/><text x='397' y='-265' font-size='12' fill='#1f2328'> [modelIsDone] </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways%5BmodelIsDone%5D'><polygon fill='white' stroke='none' points='584,-263 584,-277 713,-277 713,-263 584,-263'/><text x='584' y='-265' font-size='12' fill='#59636e'> → concluding </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways'><polygon fill='white' stroke='none' points='397,-249 397,-263 584,-263 584,-249 397,-249'/><text x='397' y='-251' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#loop.running.reading%3Aalways'><polygon fill='white' stroke='none' points='584,-249 584,-263 713,-263 713,-249 584,-249'/><text x='584' y='-251' font-size='12' fill='#59636e'> → ready </text></a></g></g><g class='edge'><title>loop.running.weighing&#45;&gt;loop.running.reading</title><path fill='none' stroke='#59636e' d='M410,-378C417,-375 423,-372 430,-368'/><polygon fill='#59636e' stroke='#59636e' points='431,-371 436,-365 428,-366 431,-371'/></g><g class='edge'><title>loop.running.reading&#45;&gt;loop.running.ready</title><path fill='none' stroke='#59636e' d='M674,-365C732,-402 791,-458 791,-530 791,-604 791,-604 791,-604 791,-621 790,-628 778,-640 751,-668 668,-699 594,-723'/><polygon fill='#59636e' stroke='#59636e' points='593,-721 587,-725 594,-726 593,-721'/></g><g class='node'><title>loop.running.calling</title><polygon fill='white' stroke='none' points='129,-132 129,-235 455,-235 455,-132 129,-132'/><polygon fill='none' stroke='#59636e' points='129,-132 129,-235 455,-235 455,-132 129,-132'/><polygon fill='#d6e8fb' stroke='none' points='130,-219 130,-234 454,-234 454,-219 130,-219'/><text x='267' y='-224' font-weight='bold' font-size='12' fill='#1f2328'>calling</text><g><a xlink:href='#loop.running.calling%3Abatch.done%5BnoticeIsDue%5D'><polygon fill='white' stroke='none' points='130,-205 130,-219 332,-219 332,-205 130,-205'/><text x='130' y='-207' font-size='12' fill='#1f2328'> batch.done [noticeIsDue] </text></a></g><g><a xlink:href='#loop.running.calling%3Abatch.done%5BnoticeIsDue%5D'><polygon fill='white' stroke='none' points='332,-205 332,-219 454,-219 454,-205 332,-205'/><text x='332' y='-207' font-size='12' fill='#59636e'> → weighing </text></a></g><g><a xlink:href='#loop.running.calling%3Abatch.done'><polygon fill='white' stroke='none' points='130,-190 130,-205 332,-205 332,-190 130,-190'/><text x='130' y='-193' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.calling%3Abatch.done'><polygon fill='white' stroke='none' points='332,-190 332,-205 454,-205 454,-190 332,-190'/><text x='332' y='-193' font-size='12' fill='#59636e'> → weighing </text></a></g><g><a xlink:href='#loop.running.calling%3Abudget.wanted'><polygon fill='white' stroke='none' points='130,-176 130,-190 332,-190 332,-176 130,-176'/><text x='130' y='-178' font-size='12' fill='#1f2328'> budget.wanted </text></a></g><g><a xlink:href='#loop.running.calling%3Abudget.wanted'><polygon fill='white' stroke='none' points='332,-176 332,-190 454,-190 454,-176 332,-176'/><text x='332' y='-178' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#loop.running.calling%3Achild.asked'><polygon fill='white' stroke='none' points='130,-162 130,-176 332,-176 332,-162 130,-162'/><text x='130' y='-164' font-size='12' fill='#1f2328'> child.asked </text></a></g><g><a xlink:href='#loop.running.calling%3Achild.asked'><polygon fill='white' stroke='none' points='332,-162 332,-176 454,-176 454,-162 332,-162'/><text x='332' y='-164' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#loop.running.calling%3Achild.spent'><polygon fill='white' stroke='none' points='130,-147 130,-162 332,-162 332,-147 130,-147'/><text x='130' y='-150' font-size='12' fill='#1f2328'> child.spent </text></a></g><g><a xlink:href='#loop.running.calling%3Achild.spent'><polygon fill='white' stroke='none' points='332,-147 332,-162 454,-162 454,-147 332,-147'/><text x='332' y='-150' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#loop.running.calling%3Acall.deferred'><polygon fill='white' stroke='none' points='130,-133 130,-147 332,-147 332,-133 130,-133'/><text x='130' y='-135' font-size='12' fill='#1f2328'> call.deferred </text></a></g><g><a xlink:href='#loop.running.calling%3Acall.deferred'><polygon fill='white' stroke='none' points='332,-133 332,-147 454,-147 454,-133 332,-133'/><text x='332' y='-135' font-size='12' fill='#59636e'> → suspended </text></a></g></g><g class='edge'><title>loop.running.reading&#45;&gt;loop.running.calling</title><path fill='none' stroke='#59636e' d='M430,-248C423,-244 416,-241 409,-238'/><polygon fill='#59636e' stroke='#59636e' points='410,-236 403,-235 408,-240 410,-236'/></g><g class='node'><title>loop.running.concluding</title><polygon fill='white' stroke='none' points='502,-139 502,-227 806,-227 806,-139 502,-139'/><polygon fill='none' stroke='#59636e' points='502,-139 502,-227 806,-227 806,-139 502,-139'/><polygon fill='#d6e8fb' stroke='none' points='503,-212 503,-226 805,-226 805,-212 503,-212'/><text x='618' y='-217' font-weight='bold' font-size='12' fill='#1f2328'>concluding</text><g><a xlink:href='#loop.running.concluding%3Aalways%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='503,-198 503,-212 676,-212 676,-198 503,-198'/><text x='503' y='-200' font-size='12' fill='#1f2328'> [messageWaits] </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='676,-198 676,-212 805,-212 805,-198 676,-198'/><text x='676' y='-200' font-size='12' fill='#59636e'> → ready </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways%5BanswerMissingAgain%5D'><polygon fill='white' stroke='none' points='503,-183 503,-198 676,-198 676,-183 503,-183'/><text x='503' y='-186' font-size='12' fill='#1f2328'> [answerMissingAgain] </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways%5BanswerMissingAgain%5D'><polygon fill='white' stroke='none' points='676,-183 676,-198 805,-198 805,-183 676,-183'/><text x='676' y='-186' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways%5BanswerMissing%5D'><polygon fill='white' stroke='none' points='503,-169 503,-183 676,-183 676,-169 503,-169'/><text x='503' y='-171' font-size='12' fill='#1f2328'> [answerMissing] </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways%5BanswerMissing%5D'><polygon fill='white' stroke='none' points='676,-169 676,-183 805,-183 805,-169 676,-169'/><text x='676' y='-171' font-size='12' fill='#59636e'> → ready </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways%5BhasStopHooks%5D'><polygon fill='white' stroke='none' points='503,-154 503,-169 676,-169 676,-154 503,-154'/><text x='503' y='-157' font-size='12' fill='#1f2328'> [hasStopHooks] </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways%5BhasStopHooks%5D'><polygon fill='white' stroke='none' points='676,-154 676,-169 805,-169 805,-154 676,-154'/><text x='676' y='-157' font-size='12' fill='#59636e'> → consulting </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways'><polygon fill='white' stroke='none' points='503,-140 503,-154 676,-154 676,-140 503,-140'/><text x='503' y='-142' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#loop.running.concluding%3Aalways'><polygon fill='white' stroke='none' points='676,-140 676,-154 805,-154 805,-140 676,-140'/><text x='676' y='-142' font-size='12' fill='#59636e'> → closing </text></a></g></g><g class='edge'><title>loop.running.reading&#45;&gt;loop.running.concluding</title><path fill='none' stroke='#59636e' d='M602,-248C606,-243 610,-238 614,-234'/><polygon fill='#59636e' stroke='#59636e' points='615,-235 618,-228 612,-232 615,-235'/></g><g class='edge'><title>loop.running.calling&#45;&gt;loop.running.weighing</title><path fill='none' stroke='#59636e' d='M292,-234C292,-273 292,-328 292,-370'/><polygon fill='#59636e' stroke='#59636e' points='290,-370 292,-377 294,-370 290,-370'/></g><g class='node'><title>loop.running.suspended</title><polygon fill='white' stroke='none' points='147,-45 147,-90 437,-90 437,-45 147,-45'/><polygon fill='none' stroke='#59636e' points='147,-45 147,-90 437,-90 437,-45 147,-45'/><polygon fill='#d6e8fb' stroke='none' points='148,-75 148,-89 436,-89 436,-75 148,-75'/><text x='260' y='-79' font-weight='bold' font-size='12' fill='#1f2328'>suspended</text><g><a xlink:href='#loop.running.suspended%3Aresume%5BsetupChanged%5D'><polygon fill='white' stroke='none' points='148,-60 148,-75 328,-75 328,-60 148,-60'/><text x='148' y='-63' font-size='12' fill='#1f2328'> resume [setupChanged] </text></a></g><g><a xlink:href='#loop.running.suspended%3Aresume%5BsetupChanged%5D'><polygon fill='white' stroke='none' points='328,-60 328,-75 436,-75 436,-60 328,-60'/><text x='328' y='-63' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.suspended%3Aresume'><polygon fill='white' stroke='none' points='148,-46 148,-60 328,-60 328,-46 148,-46'/><text x='148' y='-48' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.suspended%3Aresume'><polygon fill='white' stroke='none' points='328,-46 328,-60 436,-60 436,-46 328,-46'/><text x='328' y='-48' font-size='12' fill='#59636e'> → calling </text></a></g></g><g class='edge'><title>loop.running.calling&#45;&gt;loop.running.suspended</title><path fill='none' stroke='#59636e' d='M283,-132C282,-120 283,-109 284,-98'/><polygon fill='#59636e' stroke='#59636e' points='286,-99 284,-91 281,-98 286,-99'/></g><g class='edge'><title>loop.running.suspended&#45;&gt;loop.running.calling</title><path fill='none' stroke='#59636e' d='M300,-90C301,-100 301,-112 301,-124'/><polygon fill='#59636e' stroke='#59636e' points='299,-123 301,-130 304,-123 299,-123'/></g><g class='edge'><title>loop.running.concluding&#45;&gt;loop.running.ready</title><path fill='none' stroke='#59636e' d='M709,-227C715,-234 722,-241 727,-248 783,-321 818,-343 818,-435 818,-604 818,-604 818,-604 818,-675 766,-684 701,-713 669,-727 658,-719 623,-726 621,-726 620,-726 618,-727'/><polygon fill='#59636e' stroke='#59636e' points='618,-724 612,-728 619,-729 618,-724'/></g><g class='node'><title>loop.running.consulting</title><polygon fill='white' stroke='none' points='462,-16 462,-119 846,-119 846,-16 462,-16'/><polygon fill='none' stroke='#59636e' points='462,-16 462,-119 846,-119 846,-16 462,-16'/><polygon fill='#d6e8fb' stroke='none' points='463,-103 463,-118 845,-118 845,-103 463,-103'/><text x='618' y='-108' font-weight='bold' font-size='12' fill='#1f2328'>consulting</text><g><a xlink:href='#loop.running.consulting%3Ahooks.proceeded%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='463,-89 463,-103 737,-103 737,-89 463,-89'/><text x='463' y='-91' font-size='12' fill='#1f2328'> hooks.proceeded [messageWaits] </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.proceeded%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='737,-89 737,-103 845,-103 845,-89 737,-89'/><text x='737' y='-91' font-size='12' fill='#59636e'> → ready </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.proceeded'><polygon fill='white' stroke='none' points='463,-75 463,-89 737,-89 737,-75 463,-75'/><text x='463' y='-77' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.proceeded'><polygon fill='white' stroke='none' points='737,-75 737,-89 845,-89 845,-75 737,-75'/><text x='737' y='-77' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.failed%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='463,-60 463,-75 737,-75 737,-60 463,-60'/><text x='463' y='-63' font-size='12' fill='#1f2328'> hooks.failed [messageWaits] </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.failed%5BmessageWaits%5D'><polygon fill='white' stroke='none' points='737,-60 737,-75 845,-75 845,-60 737,-60'/><text x='737' y='-63' font-size='12' fill='#59636e'> → ready </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.failed'><polygon fill='white' stroke='none' points='463,-46 463,-60 737,-60 737,-46 463,-46'/><text x='463' y='-48' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.failed'><polygon fill='white' stroke='none' points='737,-46 737,-60 845,-60 845,-46 737,-46'/><text x='737' y='-48' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.blocked%5BcontinuationsSpent%5D'><polygon fill='white' stroke='none' points='463,-31 463,-46 737,-46 737,-31 463,-31'/><text x='463' y='-34' font-size='12' fill='#1f2328'> hooks.blocked [continuationsSpent] </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.blocked%5BcontinuationsSpent%5D'><polygon fill='white' stroke='none' points='737,-31 737,-46 845,-46 845,-31 737,-31'/><text x='737' y='-34' font-size='12' fill='#59636e'> → closing </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.blocked'><polygon fill='white' stroke='none' points='463,-17 463,-31 737,-31 737,-17 463,-17'/><text x='463' y='-19' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#loop.running.consulting%3Ahooks.blocked'><polygon fill='white' stroke='none' points='737,-17 737,-31 845,-31 845,-17 737,-17'/><text x='737' y='-19' font-size='12' fill='#59636e'> → ready </text></a></g></g><g class='edge'><title>loop.running.concluding&#45;&gt;loop.running.consulting</title><path fill='none' stroke='#59636e' d='M654,-139C654,-135 654,-131 654,-127'/><polygon fill='#59636e' stroke='#59636e' points='656,-127 654,-120 652,-127 656,-127'/></g><g class='edge'><title>loop.running.consulting&#45;&gt;loop.running.ready</title><path fill='none' stroke='#59636e' d='M806,-119C811,-123 815,-127 819,-132 868,-193 845,-227 845,-305 845,-604 845,-604 845,-604 845,-665 814,-685 760,-713 733,-727 653,-721 623,-726 622,-726 620,-726 619,-726'/><polygon fill='#59636e' stroke='#59636e' points='619,-724 612,-728 619,-729 619,-724'/></g><g class='edge'><title>loop.closing&#45;&gt;loop.stopped</title><path fill='none' stroke='#59636e' d='M1023,-653C1033,-644 1044,-633 1053,-625'/><polygon fill='#59636e' stroke='#59636e' points='1055,-626 1058,-620 1051,-623 1055,-626'/></g></g></svg>",
   "request": "<svg width='476' height='190' viewBox='0.00 0.00 476.00 190.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The request chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 179.04)'><title>request</title><polygon fill='white' stroke='none' points='-11,11 -11,-179 465,-179 465,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='287.62' cy='-163.92' rx='4.32' ry='4.32'/></g><g class='node'><title>request.sending</title><polygon fill='white' stroke='none' points='121,-44 121,-147 454,-147 454,-44 121,-44'/><polygon fill='none' stroke='#59636e' points='121,-44 121,-147 454,-147 454,-44 121,-44'/><polygon fill='#d6e8fb' stroke='none' points='122,-131 122,-146 453,-146 453,-131 122,-131'/><text x='262' y='-136' font-weight='bold' font-size='12' fill='#1f2328'>sending</text><g><a xlink:href='#request.sending%3Amodel.replied'><polygon fill='white' stroke='none' points='122,-117 122,-131 345,-131 345,-117 122,-117'/><text x='122' y='-119' font-size='12' fill='#1f2328'> model.replied </text></a></g><g><a xlink:href='#request.sending%3Amodel.replied'><polygon fill='white' stroke='none' points='345,-117 345,-131 453,-131 453,-117 345,-117'/><text x='345' y='-119' font-size='12' fill='#59636e'> → replied </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BretriesSpent%5D'><polygon fill='white' stroke='none' points='122,-102 122,-117 345,-117 345,-102 122,-102'/><text x='122' y='-105' font-size='12' fill='#1f2328'> model.failed [retriesSpent] </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BretriesSpent%5D'><polygon fill='white' stroke='none' points='345,-102 345,-117 453,-117 453,-102 345,-102'/><text x='345' y='-105' font-size='12' fill='#59636e'> → failed </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BproviderAsksForRetry%5D'><polygon fill='white' stroke='none' points='122,-88 122,-102 345,-102 345,-88 122,-88'/><text x='122' y='-90' font-size='12' fill='#1f2328'>   [providerAsksForRetry] </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BproviderAsksForRetry%5D'><polygon fill='white' stroke='none' points='345,-88 345,-102 453,-102 453,-88 345,-88'/><text x='345' y='-90' font-size='12' fill='#59636e'> → waiting </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BproviderForbidsRetry%5D'><polygon fill='white' stroke='none' points='122,-74 122,-88 345,-88 345,-74 122,-74'/><text x='122' y='-76' font-size='12' fill='#1f2328'>   [providerForbidsRetry] </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BproviderForbidsRetry%5D'><polygon fill='white' stroke='none' points='345,-74 345,-88 453,-88 453,-74 345,-74'/><text x='345' y='-76' font-size='12' fill='#59636e'> → failed </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BfailureIsTransient%5D'><polygon fill='white' stroke='none' points='122,-59 122,-74 345,-74 345,-59 122,-59'/><text x='122' y='-62' font-size='12' fill='#1f2328'>   [failureIsTransient] </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed%5BfailureIsTransient%5D'><polygon fill='white' stroke='none' points='345,-59 345,-74 453,-74 453,-59 345,-59'/><text x='345' y='-62' font-size='12' fill='#59636e'> → waiting </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed'><polygon fill='white' stroke='none' points='122,-45 122,-59 345,-59 345,-45 122,-45'/><text x='122' y='-47' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#request.sending%3Amodel.failed'><polygon fill='white' stroke='none' points='345,-45 345,-59 453,-59 453,-45 345,-45'/><text x='345' y='-47' font-size='12' fill='#59636e'> → failed </text></a></g></g><g class='edge'><title>start&#45;&gt;request.sending</title><path fill='none' stroke='#59636e' d='M288,-159C288,-158 288,-156 288,-155'/><polygon fill='#59636e' stroke='#59636e' points='290,-155 288,-148 285,-155 290,-155'/></g><g class='node'><title>request.waiting</title><polygon fill='white' stroke='none' points='0,0 0,-31 225,-31 225,0 0,0'/><polygon fill='none' stroke='#59636e' points='0,0 0,-31 225,-31 225,0 0,0'/><polygon fill='#d6e8fb' stroke='none' points='1,-15 1,-30 224,-30 224,-15 1,-15'/><text x='87' y='-20' font-weight='bold' font-size='12' fill='#1f2328'>waiting</text><g><a xlink:href='#request.waiting%3Await.elapsed'><polygon fill='white' stroke='none' points='1,-1 1,-15 116,-15 116,-1 1,-1'/><text x='1' y='-3' font-size='12' fill='#1f2328'> wait.elapsed </text></a></g><g><a xlink:href='#request.waiting%3Await.elapsed'><polygon fill='white' stroke='none' points='116,-1 116,-15 224,-15 224,-1 116,-1'/><text x='116' y='-3' font-size='12' fill='#59636e'> → sending </text></a></g></g><g class='edge'><title>request.sending&#45;&gt;request.waiting</title><path fill='none' stroke='#59636e' d='M165,-44C158,-41 151,-37 145,-34'/><polygon fill='#59636e' stroke='#59636e' points='146,-32 139,-31 144,-37 146,-32'/></g><g class='node'><title>request.replied</title><path fill='none' stroke='#59636e' d='M313,-27C313,-27 262,-27 262,-27 258,-27 254,-23 254,-19 254,-19 254,-12 254,-12 254,-8 258,-4 262,-4 262,-4 313,-4 313,-4 317,-4 321,-8 321,-12 321,-12 321,-19 321,-19 321,-23 317,-27 313,-27'/><path fill='none' stroke='#59636e' d='M315,-31C315,-31 261,-31 261,-31 255,-31 250,-26 250,-20 250,-20 250,-10 250,-10 250,-5 255,-0 261,-0 261,-0 315,-0 315,-0 320,-0 325,-5 325,-10 325,-10 325,-20 325,-20 325,-26 320,-31 315,-31'/><text text-anchor='middle' x='288' y='-12' font-size='12' fill='#1f2328'>replied</text></g><g class='edge'><title>request.sending&#45;&gt;request.replied</title><path fill='none' stroke='#59636e' d='M288,-44C288,-42 288,-41 288,-39'/><polygon fill='#59636e' stroke='#59636e' points='290,-39 288,-32 285,-39 290,-39'/></g><g class='node'><title>request.failed</title><path fill='none' stroke='#59636e' d='M406,-27C406,-27 361,-27 361,-27 358,-27 354,-23 354,-19 354,-19 354,-12 354,-12 354,-8 358,-4 361,-4 361,-4 406,-4 406,-4 409,-4 413,-8 413,-12 413,-12 413,-19 413,-19 413,-23 409,-27 406,-27'/><path fill='none' stroke='#59636e' d='M407,-31C407,-31 360,-31 360,-31 355,-31 350,-26 350,-20 350,-20 350,-10 350,-10 350,-5 355,-0 360,-0 360,-0 407,-0 407,-0 412,-0 417,-5 417,-10 417,-10 417,-20 417,-20 417,-26 412,-31 407,-31'/><text text-anchor='middle' x='384' y='-12' font-size='12' fill='#1f2328'>failed</text></g><g class='edge'><title>request.sending&#45;&gt;request.failed</title><path fill='none' stroke='#59636e' d='M350,-44C353,-41 357,-38 360,-36'/><polygon fill='#59636e' stroke='#59636e' points='361,-38 365,-32 358,-34 361,-38'/></g><g class='edge'><title>request.waiting&#45;&gt;request.sending</title><path fill='none' stroke='#59636e' d='M152,-31C160,-34 167,-37 176,-41'/><polygon fill='#59636e' stroke='#59636e' points='175,-43 182,-43 176,-38 175,-43'/></g></g></svg>",
   "compaction": "<svg width='519' height='204' viewBox='0.00 0.00 519.00 204.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The compaction chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 193.64)'><title>compaction</title><polygon fill='white' stroke='none' points='-11,11 -11,-194 509,-194 509,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='284.43' cy='-178.52' rx='4.32' ry='4.32'/></g><g class='node'><title>compaction.eliding</title><polygon fill='white' stroke='none' points='71,-116 71,-161 498,-161 498,-116 71,-116'/><polygon fill='none' stroke='#59636e' points='71,-116 71,-161 498,-161 498,-116 71,-116'/><polygon fill='#d6e8fb' stroke='none' points='72,-146 72,-160 497,-160 497,-146 72,-146'/><text x='259' y='-150' font-weight='bold' font-size='12' fill='#1f2328'>eliding</text><g><a xlink:href='#compaction.eliding%3Ahistory.elided%5BsummaryIsWorthATurn%5D'><polygon fill='white' stroke='none' points='72,-131 72,-146 360,-146 360,-131 72,-131'/><text x='72' y='-134' font-size='12' fill='#1f2328'> history.elided [summaryIsWorthATurn] </text></a></g><g><a xlink:href='#compaction.eliding%3Ahistory.elided%5BsummaryIsWorthATurn%5D'><polygon fill='white' stroke='none' points='360,-131 360,-146 497,-146 497,-131 360,-131'/><text x='360' y='-134' font-size='12' fill='#59636e'> → summarising </text></a></g><g><a xlink:href='#compaction.eliding%3Ahistory.elided'><polygon fill='white' stroke='none' points='72,-117 72,-131 360,-131 360,-117 72,-117'/><text x='72' y='-119' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#compaction.eliding%3Ahistory.elided'><polygon fill='white' stroke='none' points='360,-117 360,-131 497,-131 497,-117 360,-117'/><text x='360' y='-119' font-size='12' fill='#59636e'> → done </text></a></g></g><g class='edge'><title>start&#45;&gt;compaction.eliding</title><path fill='none' stroke='#59636e' d='M284,-174C284,-172 284,-171 284,-169'/><polygon fill='#59636e' stroke='#59636e' points='287,-169 284,-162 282,-169 287,-169'/></g><g class='node'><title>compaction.summarising</title><polygon fill='white' stroke='none' points='0,-43 0,-103 355,-103 355,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-103 355,-103 355,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-88 1,-102 354,-102 354,-88 1,-88'/><text x='138' y='-92' font-weight='bold' font-size='12' fill='#1f2328'>summarising</text><g><a xlink:href='#compaction.summarising%3Arequest.replied%5BsummaryIsUsable%5D'><polygon fill='white' stroke='none' points='1,-73 1,-88 267,-88 267,-73 1,-73'/><text x='1' y='-76' font-size='12' fill='#1f2328'> request.replied [summaryIsUsable] </text></a></g><g><a xlink:href='#compaction.summarising%3Arequest.replied%5BsummaryIsUsable%5D'><polygon fill='white' stroke='none' points='267,-73 267,-88 354,-88 354,-73 267,-73'/><text x='267' y='-76' font-size='12' fill='#59636e'> → done </text></a></g><g><a xlink:href='#compaction.summarising%3Arequest.replied'><polygon fill='white' stroke='none' points='1,-59 1,-73 267,-73 267,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#compaction.summarising%3Arequest.replied'><polygon fill='white' stroke='none' points='267,-59 267,-73 354,-73 354,-59 267,-59'/><text x='267' y='-61' font-size='12' fill='#59636e'> → done </text></a></g><g><a xlink:href='#compaction.summarising%3Arequest.failed'><polygon fill='white' stroke='none' points='1,-44 1,-59 267,-59 267,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'> request.failed </text></a></g><g><a xlink:href='#compaction.summarising%3Arequest.failed'><polygon fill='white' stroke='none' points='267,-44 267,-59 354,-59 354,-44 267,-44'/><text x='267' y='-47' font-size='12' fill='#59636e'> → done </text></a></g></g><g class='edge'><title>compaction.eliding&#45;&gt;compaction.summarising</title><path fill='none' stroke='#59636e' d='M248,-116C243,-113 238,-110 233,-107'/><polygon fill='#59636e' stroke='#59636e' points='235,-105 227,-104 232,-109 235,-105'/></g><g class='node'><title>compaction.done</title><path fill='none' stroke='#59636e' d='M304,-26C304,-26 265,-26 265,-26 261,-26 257,-23 257,-19 257,-19 257,-11 257,-11 257,-8 261,-4 265,-4 265,-4 304,-4 304,-4 308,-4 311,-8 311,-11 311,-11 311,-19 311,-19 311,-23 308,-26 304,-26'/><path fill='none' stroke='#59636e' d='M305,-30C305,-30 264,-30 264,-30 259,-30 253,-25 253,-20 253,-20 253,-10 253,-10 253,-5 259,0 264,0 264,0 305,0 305,0 310,0 315,-5 315,-10 315,-10 315,-20 315,-20 315,-25 310,-30 305,-30'/><text text-anchor='middle' x='284' y='-12' font-size='12' fill='#1f2328'>done</text></g><g class='edge'><title>compaction.eliding&#45;&gt;compaction.done</title><path fill='none' stroke='#59636e' d='M355,-116C360,-112 364,-108 367,-103 382,-81 383,-65 367,-43 357,-30 340,-23 324,-19'/><polygon fill='#59636e' stroke='#59636e' points='325,-17 317,-18 324,-22 325,-17'/></g><g class='edge'><title>compaction.summarising&#45;&gt;compaction.done</title><path fill='none' stroke='#59636e' d='M232,-44C238,-41 244,-37 249,-35'/><polygon fill='#59636e' stroke='#59636e' points='250,-37 255,-32 248,-33 250,-37'/></g></g></svg>",
   "batch": "<svg width='894' height='379' viewBox='0.00 0.00 894.00 379.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The batch chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 368.24)'><title>batch</title><polygon fill='white' stroke='none' points='-11,11 -11,-368 883,-368 883,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='431.02' cy='-353.12' rx='4.32' ry='4.32'/></g><g class='node'><title>batch.inspecting</title><polygon fill='white' stroke='none' points='246,-262 246,-336 616,-336 616,-262 246,-262'/><polygon fill='none' stroke='#59636e' points='246,-262 246,-336 616,-336 616,-262 246,-262'/><polygon fill='#d6e8fb' stroke='none' points='247,-320 247,-335 615,-335 615,-320 247,-320'/><text x='395' y='-325' font-weight='bold' font-size='12' fill='#1f2328'>inspecting</text><g><a xlink:href='#batch.inspecting%3Acall.inspected%5BdelegateIsNext%5D'><polygon fill='white' stroke='none' points='247,-306 247,-320 499,-320 499,-306 247,-306'/><text x='247' y='-308' font-size='12' fill='#1f2328'> call.inspected [delegateIsNext] </text></a></g><g><a xlink:href='#batch.inspecting%3Acall.inspected%5BdelegateIsNext%5D'><polygon fill='white' stroke='none' points='499,-306 499,-320 615,-320 615,-306 499,-306'/><text x='499' y='-308' font-size='12' fill='#59636e'> → planning </text></a></g><g><a xlink:href='#batch.inspecting%3Acall.inspected%5BmayRunAlongside%5D'><polygon fill='white' stroke='none' points='247,-292 247,-306 499,-306 499,-292 247,-292'/><text x='247' y='-294' font-size='12' fill='#1f2328'>   [mayRunAlongside] </text></a></g><g><a xlink:href='#batch.inspecting%3Acall.inspected%5BmayRunAlongside%5D'><polygon fill='white' stroke='none' points='499,-292 499,-306 615,-306 615,-292 499,-292'/><text x='499' y='-294' font-size='12' fill='#59636e'> → filling </text></a></g><g><a xlink:href='#batch.inspecting%3Acall.inspected%5BnoneOpen%5D'><polygon fill='white' stroke='none' points='247,-277 247,-292 499,-292 499,-277 247,-277'/><text x='247' y='-280' font-size='12' fill='#1f2328'>   [noneOpen] </text></a></g><g><a xlink:href='#batch.inspecting%3Acall.inspected%5BnoneOpen%5D'><polygon fill='white' stroke='none' points='499,-277 499,-292 615,-292 615,-277 499,-277'/><text x='499' y='-280' font-size='12' fill='#59636e'> → draining </text></a></g><g><a xlink:href='#batch.inspecting%3Acall.inspected'><polygon fill='white' stroke='none' points='247,-263 247,-277 499,-277 499,-263 247,-263'/><text x='247' y='-265' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#batch.inspecting%3Acall.inspected'><polygon fill='white' stroke='none' points='499,-263 499,-277 615,-277 615,-263 499,-263'/><text x='499' y='-265' font-size='12' fill='#59636e'> → draining </text></a></g></g><g class='edge'><title>start&#45;&gt;batch.inspecting</title><path fill='none' stroke='#59636e' d='M431,-348C431,-347 431,-346 431,-344'/><polygon fill='#59636e' stroke='#59636e' points='433,-344 431,-337 429,-344 433,-344'/></g><g class='node'><title>batch</title><polygon fill='white' stroke='none' points='647,-102 647,-147 873,-147 873,-102 647,-102'/><polygon fill='none' stroke='#59636e' points='647,-102 647,-147 873,-147 873,-102 647,-102'/><polygon fill='#eaeef2' stroke='none' points='648,-131 648,-146 872,-146 872,-131 648,-131'/><text x='699' y='-136' font-weight='bold' font-size='12' fill='#1f2328'>anywhere in batch</text><g><a xlink:href='#batch%3Acall.closed'><polygon fill='white' stroke='none' points='648,-117 648,-131 756,-131 756,-117 648,-117'/><text x='648' y='-119' font-size='12' fill='#1f2328'> call.closed </text></a></g><g><a xlink:href='#batch%3Acall.closed'><polygon fill='white' stroke='none' points='756,-117 756,-131 872,-131 872,-117 756,-117'/><text x='756' y='-119' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#batch%3Ahalt'><polygon fill='white' stroke='none' points='648,-103 648,-117 756,-117 756,-103 648,-103'/><text x='648' y='-105' font-size='12' fill='#1f2328'> halt </text></a></g><g><a xlink:href='#batch%3Ahalt'><polygon fill='white' stroke='none' points='756,-103 756,-117 872,-117 872,-103 756,-103'/><text x='756' y='-105' font-size='12' fill='#59636e'> → draining </text></a></g></g><g class='node'><title>batch.draining</title><polygon fill='white' stroke='none' points='477,-43 477,-89 717,-89 717,-43 477,-43'/><polygon fill='none' stroke='#59636e' points='477,-43 477,-89 717,-89 717,-43 477,-43'/><polygon fill='#d6e8fb' stroke='none' points='478,-73 478,-88 716,-88 716,-73 478,-73'/><text x='568' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>draining</text><g><a xlink:href='#batch.draining%3Aalways%5BallClosed%5D'><polygon fill='white' stroke='none' points='478,-59 478,-73 586,-73 586,-59 478,-59'/><text x='478' y='-61' font-size='12' fill='#1f2328'> [allClosed] </text></a></g><g><a xlink:href='#batch.draining%3Aalways%5BallClosed%5D'><polygon fill='white' stroke='none' points='586,-59 586,-73 716,-73 716,-59 586,-59'/><text x='586' y='-61' font-size='12' fill='#59636e'> → done </text></a></g><g><a xlink:href='#batch.draining%3Aalways%5BnoneOpen%5D'><polygon fill='white' stroke='none' points='478,-44 478,-59 586,-59 586,-44 478,-44'/><text x='478' y='-47' font-size='12' fill='#1f2328'> [noneOpen] </text></a></g><g><a xlink:href='#batch.draining%3Aalways%5BnoneOpen%5D'><polygon fill='white' stroke='none' points='586,-44 586,-59 716,-59 716,-44 586,-44'/><text x='586' y='-47' font-size='12' fill='#59636e'> → inspecting </text></a></g></g><g class='edge'><title>batch&#45;&gt;batch.draining</title><path fill='none' stroke='#59636e' d='M697,-102C688,-98 677,-95 667,-91'/><polygon fill='#59636e' stroke='#59636e' points='668,-89 661,-89 667,-94 668,-89'/></g><g class='node'><title>batch.planning</title><polygon fill='white' stroke='none' points='0,-211 0,-242 290,-242 290,-211 0,-211'/><polygon fill='none' stroke='#59636e' points='0,-211 0,-242 290,-242 290,-211 0,-211'/><polygon fill='#d6e8fb' stroke='none' points='1,-226 1,-241 289,-241 289,-226 1,-226'/><text x='116' y='-231' font-weight='bold' font-size='12' fill='#1f2328'>planning</text><g><a xlink:href='#batch.planning%3Adelegation.planned'><polygon fill='white' stroke='none' points='1,-212 1,-226 159,-226 159,-212 1,-212'/><text x='1' y='-214' font-size='12' fill='#1f2328'> delegation.planned </text></a></g><g><a xlink:href='#batch.planning%3Adelegation.planned'><polygon fill='white' stroke='none' points='159,-212 159,-226 289,-226 289,-212 159,-212'/><text x='159' y='-214' font-size='12' fill='#59636e'> → delegating </text></a></g></g><g class='edge'><title>batch.inspecting&#45;&gt;batch.planning</title><path fill='none' stroke='#59636e' d='M286,-262C259,-255 234,-249 211,-244'/><polygon fill='#59636e' stroke='#59636e' points='212,-241 205,-242 211,-246 212,-241'/></g><g class='node'><title>batch.filling</title><polygon fill='white' stroke='none' points='315,-204 315,-249 547,-249 547,-204 315,-204'/><polygon fill='none' stroke='#59636e' points='315,-204 315,-249 547,-249 547,-204 315,-204'/><polygon fill='#d6e8fb' stroke='none' points='316,-233 316,-248 546,-248 546,-233 316,-233'/><text x='406' y='-238' font-weight='bold' font-size='12' fill='#1f2328'>filling</text><g><a xlink:href='#batch.filling%3Aalways%5BnoneLeft%5D'><polygon fill='white' stroke='none' points='316,-219 316,-233 417,-233 417,-219 316,-219'/><text x='316' y='-221' font-size='12' fill='#1f2328'> [noneLeft] </text></a></g><g><a xlink:href='#batch.filling%3Aalways%5BnoneLeft%5D'><polygon fill='white' stroke='none' points='417,-219 417,-233 546,-233 546,-219 417,-219'/><text x='417' y='-221' font-size='12' fill='#59636e'> → draining </text></a></g><g><a xlink:href='#batch.filling%3Aalways%5BhasRoom%5D'><polygon fill='white' stroke='none' points='316,-205 316,-219 417,-219 417,-205 316,-205'/><text x='316' y='-207' font-size='12' fill='#1f2328'> [hasRoom] </text></a></g><g><a xlink:href='#batch.filling%3Aalways%5BhasRoom%5D'><polygon fill='white' stroke='none' points='417,-205 417,-219 546,-219 546,-205 417,-205'/><text x='417' y='-207' font-size='12' fill='#59636e'> → inspecting </text></a></g></g><g class='edge'><title>batch.inspecting&#45;&gt;batch.filling</title><path fill='none' stroke='#59636e' d='M422,-262C422,-260 422,-259 422,-257'/><polygon fill='#59636e' stroke='#59636e' points='424,-257 422,-250 419,-257 424,-257'/></g><g class='edge'><title>batch.inspecting&#45;&gt;batch.draining</title><path fill='none' stroke='#59636e' d='M534,-262C539,-258 543,-254 548,-249 584,-206 588,-136 591,-97'/><polygon fill='#59636e' stroke='#59636e' points='593,-97 591,-90 588,-97 593,-97'/></g><g class='node'><title>batch.delegating</title><polygon fill='white' stroke='none' points='76,-160 76,-191 322,-191 322,-160 76,-160'/><polygon fill='none' stroke='#59636e' points='76,-160 76,-191 322,-191 322,-160 76,-160'/><polygon fill='#d6e8fb' stroke='none' points='77,-175 77,-190 321,-190 321,-175 77,-175'/><text x='163' y='-180' font-weight='bold' font-size='12' fill='#1f2328'>delegating</text><g><a xlink:href='#batch.delegating%3Acall.inspected'><polygon fill='white' stroke='none' points='77,-161 77,-175 206,-175 206,-161 77,-161'/><text x='77' y='-163' font-size='12' fill='#1f2328'> call.inspected </text></a></g><g><a xlink:href='#batch.delegating%3Acall.inspected'><polygon fill='white' stroke='none' points='206,-161 206,-175 321,-175 321,-161 206,-161'/><text x='206' y='-163' font-size='12' fill='#59636e'> → grouping </text></a></g></g><g class='edge'><title>batch.planning&#45;&gt;batch.delegating</title><path fill='none' stroke='#59636e' d='M161,-211C166,-206 172,-201 177,-196'/><polygon fill='#59636e' stroke='#59636e' points='179,-198 182,-192 175,-194 179,-198'/></g><g class='node'><title>batch.grouping</title><polygon fill='white' stroke='none' points='58,-102 58,-147 340,-147 340,-102 58,-102'/><polygon fill='none' stroke='#59636e' points='58,-102 58,-147 340,-147 340,-102 58,-102'/><polygon fill='#d6e8fb' stroke='none' points='59,-131 59,-146 339,-146 339,-131 59,-131'/><text x='170' y='-136' font-weight='bold' font-size='12' fill='#1f2328'>grouping</text><g><a xlink:href='#batch.grouping%3Aalways%5BgroupHasStarted%5D'><polygon fill='white' stroke='none' points='59,-117 59,-131 210,-131 210,-117 59,-117'/><text x='59' y='-119' font-size='12' fill='#1f2328'> [groupHasStarted] </text></a></g><g><a xlink:href='#batch.grouping%3Aalways%5BgroupHasStarted%5D'><polygon fill='white' stroke='none' points='210,-117 210,-131 339,-131 339,-117 210,-117'/><text x='210' y='-119' font-size='12' fill='#59636e'> → draining </text></a></g><g><a xlink:href='#batch.grouping%3Aalways'><polygon fill='white' stroke='none' points='59,-103 59,-117 210,-117 210,-103 59,-103'/><text x='59' y='-105' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#batch.grouping%3Aalways'><polygon fill='white' stroke='none' points='210,-103 210,-117 339,-117 339,-103 210,-103'/><text x='210' y='-105' font-size='12' fill='#59636e'> → delegating </text></a></g></g><g class='edge'><title>batch.delegating&#45;&gt;batch.grouping</title><path fill='none' stroke='#59636e' d='M190,-160C190,-158 190,-157 190,-155'/><polygon fill='#59636e' stroke='#59636e' points='192,-155 190,-148 187,-155 192,-155'/></g><g class='edge'><title>batch.grouping&#45;&gt;batch.delegating</title><path fill='none' stroke='#59636e' d='M208,-147C208,-148 208,-150 208,-152'/><polygon fill='#59636e' stroke='#59636e' points='206,-151 208,-159 211,-152 206,-151'/></g><g class='edge'><title>batch.grouping&#45;&gt;batch.draining</title><path fill='none' stroke='#59636e' d='M340,-103C382,-97 428,-91 469,-85'/><polygon fill='#59636e' stroke='#59636e' points='469,-88 476,-84 468,-83 469,-88'/></g><g class='edge'><title>batch.filling&#45;&gt;batch.inspecting</title><path fill='none' stroke='#59636e' d='M440,-248C440,-250 440,-252 440,-254'/><polygon fill='#59636e' stroke='#59636e' points='438,-254 440,-261 443,-254 438,-254'/></g><g class='edge'><title>batch.filling&#45;&gt;batch.draining</title><path fill='none' stroke='#59636e' d='M453,-204C483,-175 536,-125 569,-94'/><polygon fill='#59636e' stroke='#59636e' points='570,-96 573,-90 567,-93 570,-96'/></g><g class='edge'><title>batch.draining&#45;&gt;batch.inspecting</title><path fill='none' stroke='#59636e' d='M606,-88C613,-125 612,-202 573,-249 570,-252 568,-254 565,-257'/><polygon fill='#59636e' stroke='#59636e' points='564,-255 560,-261 567,-258 564,-255'/></g><g class='node'><title>batch.done</title><path fill='none' stroke='#59636e' d='M617,-26C617,-26 577,-26 577,-26 574,-26 570,-23 570,-19 570,-19 570,-11 570,-11 570,-8 574,-4 577,-4 577,-4 617,-4 617,-4 620,-4 624,-8 624,-11 624,-11 624,-19 624,-19 624,-23 620,-26 617,-26'/><path fill='none' stroke='#59636e' d='M618,-30C618,-30 576,-30 576,-30 571,-30 566,-25 566,-20 566,-20 566,-10 566,-10 566,-5 571,0 576,0 576,0 618,0 618,0 623,0 628,-5 628,-10 628,-10 628,-20 628,-20 628,-25 623,-30 618,-30'/><text text-anchor='middle' x='597' y='-12' font-size='12' fill='#1f2328'>done</text></g><g class='edge'><title>batch.draining&#45;&gt;batch.done</title><path fill='none' stroke='#59636e' d='M597,-43C597,-42 597,-40 597,-39'/><polygon fill='#59636e' stroke='#59636e' points='599,-39 597,-32 595,-39 599,-39'/></g></g></svg>",
   "tool-call": "<svg width='926' height='796' viewBox='0.00 0.00 926.00 796.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The tool-call chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 785.24)'><title>tool&#45;call</title><polygon fill='white' stroke='none' points='-11,11 -11,-785 915,-785 915,11 -11,11'/><g class='cluster'><title>cluster tool&#45;call.running</title><path fill='#f6f8fa' stroke='#d1d9e0' d='M156,-65C156,-65 623,-65 623,-65 629,-65 635,-71 635,-77 635,-77 635,-194 635,-194 635,-200 629,-206 623,-206 623,-206 156,-206 156,-206 150,-206 144,-200 144,-194 144,-194 144,-77 144,-77 144,-71 150,-65 156,-65'/><text text-anchor='middle' x='177' y='-192' font-size='12' fill='#1f2328'>running</text></g><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='349.83' cy='-770.12' rx='4.32' ry='4.32'/></g><g class='node'><title>tool&#45;call.resolving</title><polygon fill='white' stroke='none' points='244,-708 244,-753 455,-753 455,-708 244,-708'/><polygon fill='none' stroke='#59636e' points='244,-708 244,-753 455,-753 455,-708 244,-708'/><polygon fill='#d6e8fb' stroke='none' points='245,-737 245,-752 454,-752 454,-737 245,-737'/><text x='317' y='-742' font-weight='bold' font-size='12' fill='#1f2328'>resolving</text><g><a xlink:href='#tool-call.resolving%3Aalways%5Brouted%5D'><polygon fill='white' stroke='none' points='245,-723 245,-737 332,-737 332,-723 245,-723'/><text x='245' y='-725' font-size='12' fill='#1f2328'> [routed] </text></a></g><g><a xlink:href='#tool-call.resolving%3Aalways%5Brouted%5D'><polygon fill='white' stroke='none' points='332,-723 332,-737 454,-737 454,-723 332,-723'/><text x='332' y='-725' font-size='12' fill='#59636e'> → admitting </text></a></g><g><a xlink:href='#tool-call.resolving%3Aalways'><polygon fill='white' stroke='none' points='245,-709 245,-723 332,-723 332,-709 245,-709'/><text x='245' y='-711' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#tool-call.resolving%3Aalways'><polygon fill='white' stroke='none' points='332,-709 332,-723 454,-723 454,-709 332,-709'/><text x='332' y='-711' font-size='12' fill='#59636e'> → admitting </text></a></g></g><g class='edge'><title>start&#45;&gt;tool&#45;call.resolving</title><path fill='none' stroke='#59636e' d='M350,-765C350,-764 350,-763 350,-761'/><polygon fill='#59636e' stroke='#59636e' points='352,-761 350,-754 347,-761 352,-761'/></g><g class='node'><title>tool&#45;call.admitting</title><polygon fill='white' stroke='none' points='205,-577 205,-695 495,-695 495,-577 205,-577'/><polygon fill='none' stroke='#59636e' points='205,-577 205,-695 495,-695 495,-577 205,-577'/><polygon fill='#d6e8fb' stroke='none' points='206,-679 206,-694 494,-694 494,-679 206,-679'/><text x='317' y='-684' font-weight='bold' font-size='12' fill='#1f2328'>admitting</text><g><a xlink:href='#tool-call.admitting%3Aalways%5BbesideAnswer%5D'><polygon fill='white' stroke='none' points='206,-665 206,-679 379,-679 379,-665 206,-665'/><text x='206' y='-667' font-size='12' fill='#1f2328'> [besideAnswer] </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BbesideAnswer%5D'><polygon fill='white' stroke='none' points='379,-665 379,-679 494,-679 494,-665 379,-665'/><text x='379' y='-667' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5Bunpublished%5D'><polygon fill='white' stroke='none' points='206,-650 206,-665 379,-665 379,-650 206,-650'/><text x='206' y='-653' font-size='12' fill='#1f2328'> [unpublished] </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5Bunpublished%5D'><polygon fill='white' stroke='none' points='379,-650 379,-665 494,-665 494,-650 379,-650'/><text x='379' y='-653' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BargumentsOversized%5D'><polygon fill='white' stroke='none' points='206,-636 206,-650 379,-650 379,-636 206,-636'/><text x='206' y='-638' font-size='12' fill='#1f2328'> [argumentsOversized] </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BargumentsOversized%5D'><polygon fill='white' stroke='none' points='379,-636 379,-650 494,-650 494,-636 379,-636'/><text x='379' y='-638' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BargumentsMalformed%5D'><polygon fill='white' stroke='none' points='206,-622 206,-636 379,-636 379,-622 206,-622'/><text x='206' y='-624' font-size='12' fill='#1f2328'> [argumentsMalformed] </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BargumentsMalformed%5D'><polygon fill='white' stroke='none' points='379,-622 379,-636 494,-636 494,-622 379,-622'/><text x='379' y='-624' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BargumentsInvalid%5D'><polygon fill='white' stroke='none' points='206,-607 206,-622 379,-622 379,-607 206,-607'/><text x='206' y='-610' font-size='12' fill='#1f2328'> [argumentsInvalid] </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BargumentsInvalid%5D'><polygon fill='white' stroke='none' points='379,-607 379,-622 494,-622 494,-607 379,-607'/><text x='379' y='-610' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BhasScope%5D'><polygon fill='white' stroke='none' points='206,-593 206,-607 379,-607 379,-593 206,-593'/><text x='206' y='-595' font-size='12' fill='#1f2328'> [hasScope] </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways%5BhasScope%5D'><polygon fill='white' stroke='none' points='379,-593 379,-607 494,-607 494,-593 379,-593'/><text x='379' y='-595' font-size='12' fill='#59636e'> → scoping </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways'><polygon fill='white' stroke='none' points='206,-578 206,-593 379,-593 379,-578 206,-578'/><text x='206' y='-581' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#tool-call.admitting%3Aalways'><polygon fill='white' stroke='none' points='379,-578 379,-593 494,-593 494,-578 379,-578'/><text x='379' y='-581' font-size='12' fill='#59636e'> → admitted </text></a></g></g><g class='edge'><title>tool&#45;call.resolving&#45;&gt;tool&#45;call.admitting</title><path fill='none' stroke='#59636e' d='M350,-708C350,-706 350,-704 350,-703'/><polygon fill='#59636e' stroke='#59636e' points='352,-703 350,-696 347,-703 352,-703'/></g><g class='node'><title>tool&#45;call.scoping</title><polygon fill='white' stroke='none' points='0,-505 0,-564 312,-564 312,-505 0,-505'/><polygon fill='none' stroke='#59636e' points='0,-505 0,-564 312,-564 312,-505 0,-505'/><polygon fill='#d6e8fb' stroke='none' points='1,-549 1,-563 311,-563 311,-549 1,-549'/><text x='131' y='-554' font-weight='bold' font-size='12' fill='#1f2328'>scoping</text><g><a xlink:href='#tool-call.scoping%3Ascope.checked%5BinScope%5D'><polygon fill='white' stroke='none' points='1,-535 1,-549 195,-549 195,-535 1,-535'/><text x='1' y='-537' font-size='12' fill='#1f2328'> scope.checked [inScope] </text></a></g><g><a xlink:href='#tool-call.scoping%3Ascope.checked%5BinScope%5D'><polygon fill='white' stroke='none' points='195,-535 195,-549 311,-549 311,-535 195,-535'/><text x='195' y='-537' font-size='12' fill='#59636e'> → admitted </text></a></g><g><a xlink:href='#tool-call.scoping%3Ascope.checked'><polygon fill='white' stroke='none' points='1,-520 1,-535 195,-535 195,-520 1,-520'/><text x='1' y='-523' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#tool-call.scoping%3Ascope.checked'><polygon fill='white' stroke='none' points='195,-520 195,-535 311,-535 311,-520 195,-520'/><text x='195' y='-523' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.scoping%3Ahalt'><polygon fill='white' stroke='none' points='1,-506 1,-520 195,-520 195,-506 1,-506'/><text x='1' y='-508' font-size='12' fill='#1f2328'> halt </text></a></g><g><a xlink:href='#tool-call.scoping%3Ahalt'><polygon fill='white' stroke='none' points='195,-506 195,-520 311,-520 311,-506 195,-506'/><text x='195' y='-508' font-size='12' fill='#59636e'> → closed </text></a></g></g><g class='edge'><title>tool&#45;call.admitting&#45;&gt;tool&#45;call.scoping</title><path fill='none' stroke='#59636e' d='M238,-577C231,-574 225,-571 219,-568'/><polygon fill='#59636e' stroke='#59636e' points='220,-566 213,-565 218,-570 220,-566'/></g><g class='node'><title>tool&#45;call.admitted</title><polygon fill='white' stroke='none' points='122,-447 122,-492 383,-492 383,-447 122,-447'/><polygon fill='none' stroke='#59636e' points='122,-447 122,-492 383,-492 383,-447 122,-447'/><polygon fill='#d6e8fb' stroke='none' points='123,-476 123,-491 382,-491 382,-476 123,-476'/><text x='224' y='-481' font-weight='bold' font-size='12' fill='#1f2328'>admitted</text><g><a xlink:href='#tool-call.admitted%3Aalways%5BneedsApproval%5D'><polygon fill='white' stroke='none' points='123,-462 123,-476 260,-476 260,-462 123,-462'/><text x='123' y='-464' font-size='12' fill='#1f2328'> [needsApproval] </text></a></g><g><a xlink:href='#tool-call.admitted%3Aalways%5BneedsApproval%5D'><polygon fill='white' stroke='none' points='260,-462 260,-476 382,-476 382,-462 260,-462'/><text x='260' y='-464' font-size='12' fill='#59636e'> → approving </text></a></g><g><a xlink:href='#tool-call.admitted%3Aalways'><polygon fill='white' stroke='none' points='123,-448 123,-462 260,-462 260,-448 123,-448'/><text x='123' y='-450' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#tool-call.admitted%3Aalways'><polygon fill='white' stroke='none' points='260,-448 260,-462 382,-462 382,-448 260,-448'/><text x='260' y='-450' font-size='12' fill='#59636e'> → cleared </text></a></g></g><g class='edge'><title>tool&#45;call.admitting&#45;&gt;tool&#45;call.admitted</title><path fill='none' stroke='#59636e' d='M349,-577C347,-553 340,-525 324,-505 322,-502 319,-499 317,-497'/><polygon fill='#59636e' stroke='#59636e' points='318,-495 311,-493 315,-499 318,-495'/></g><g class='node'><title>tool&#45;call.closed</title><path fill='none' stroke='#59636e' d='M444,-546C444,-546 400,-546 400,-546 396,-546 392,-542 392,-538 392,-538 392,-531 392,-531 392,-527 396,-523 400,-523 400,-523 444,-523 444,-523 448,-523 451,-527 451,-531 451,-531 451,-538 451,-538 451,-542 448,-546 444,-546'/><path fill='none' stroke='#59636e' d='M445,-550C445,-550 398,-550 398,-550 393,-550 388,-545 388,-540 388,-540 388,-530 388,-530 388,-524 393,-519 398,-519 398,-519 445,-519 445,-519 450,-519 455,-524 455,-530 455,-530 455,-540 455,-540 455,-545 450,-550 445,-550'/><text text-anchor='middle' x='422' y='-531' font-size='12' fill='#1f2328'>closed</text></g><g class='edge'><title>tool&#45;call.admitting&#45;&gt;tool&#45;call.closed</title><path fill='none' stroke='#59636e' d='M392,-577C397,-570 402,-563 406,-557'/><polygon fill='#59636e' stroke='#59636e' points='408,-558 410,-551 404,-556 408,-558'/></g><g class='edge'><title>tool&#45;call.scoping&#45;&gt;tool&#45;call.admitted</title><path fill='none' stroke='#59636e' d='M200,-505C204,-502 209,-499 213,-496'/><polygon fill='#59636e' stroke='#59636e' points='214,-498 219,-492 212,-494 214,-498'/></g><g class='node'><title>tool&#45;call.approving</title><polygon fill='white' stroke='none' points='38,-360 38,-434 299,-434 299,-360 38,-360'/><polygon fill='none' stroke='#59636e' points='38,-360 38,-434 299,-434 299,-360 38,-360'/><polygon fill='#d6e8fb' stroke='none' points='39,-418 39,-433 298,-433 298,-418 39,-418'/><text x='136' y='-423' font-weight='bold' font-size='12' fill='#1f2328'>approving</text><g><a xlink:href='#tool-call.approving%3Aapproval.granted'><polygon fill='white' stroke='none' points='39,-404 39,-418 190,-418 190,-404 39,-404'/><text x='39' y='-406' font-size='12' fill='#1f2328'> approval.granted </text></a></g><g><a xlink:href='#tool-call.approving%3Aapproval.granted'><polygon fill='white' stroke='none' points='190,-404 190,-418 298,-418 298,-404 190,-404'/><text x='190' y='-406' font-size='12' fill='#59636e'> → cleared </text></a></g><g><a xlink:href='#tool-call.approving%3Aapproval.refused'><polygon fill='white' stroke='none' points='39,-389 39,-404 190,-404 190,-389 39,-389'/><text x='39' y='-392' font-size='12' fill='#1f2328'> approval.refused </text></a></g><g><a xlink:href='#tool-call.approving%3Aapproval.refused'><polygon fill='white' stroke='none' points='190,-389 190,-404 298,-404 298,-389 190,-389'/><text x='190' y='-392' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.approving%3Aapproval.deferred'><polygon fill='white' stroke='none' points='39,-375 39,-389 190,-389 190,-375 39,-375'/><text x='39' y='-377' font-size='12' fill='#1f2328'> approval.deferred </text></a></g><g><a xlink:href='#tool-call.approving%3Aapproval.deferred'><polygon fill='white' stroke='none' points='190,-375 190,-389 298,-389 298,-375 190,-375'/><text x='190' y='-377' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#tool-call.approving%3Ahalt'><polygon fill='white' stroke='none' points='39,-361 39,-375 190,-375 190,-361 39,-361'/><text x='39' y='-363' font-size='12' fill='#1f2328'> halt </text></a></g><g><a xlink:href='#tool-call.approving%3Ahalt'><polygon fill='white' stroke='none' points='190,-361 190,-375 298,-375 298,-361 190,-361'/><text x='190' y='-363' font-size='12' fill='#59636e'> → closed </text></a></g></g><g class='edge'><title>tool&#45;call.admitted&#45;&gt;tool&#45;call.approving</title><path fill='none' stroke='#59636e' d='M227,-447C224,-444 221,-441 217,-438'/><polygon fill='#59636e' stroke='#59636e' points='219,-437 213,-434 216,-441 219,-437'/></g><g class='node'><title>tool&#45;call.cleared</title><polygon fill='white' stroke='none' points='119,-301 119,-347 387,-347 387,-301 119,-301'/><polygon fill='none' stroke='#59636e' points='119,-301 119,-347 387,-347 387,-301 119,-301'/><polygon fill='#d6e8fb' stroke='none' points='120,-331 120,-346 386,-346 386,-331 120,-331'/><text x='228' y='-336' font-weight='bold' font-size='12' fill='#1f2328'>cleared</text><g><a xlink:href='#tool-call.cleared%3Aalways%5BhasBeforeHooks%5D'><polygon fill='white' stroke='none' points='120,-317 120,-331 264,-331 264,-317 120,-317'/><text x='120' y='-319' font-size='12' fill='#1f2328'> [hasBeforeHooks] </text></a></g><g><a xlink:href='#tool-call.cleared%3Aalways%5BhasBeforeHooks%5D'><polygon fill='white' stroke='none' points='264,-317 264,-331 386,-331 386,-317 264,-317'/><text x='264' y='-319' font-size='12' fill='#59636e'> → screening </text></a></g><g><a xlink:href='#tool-call.cleared%3Aalways'><polygon fill='white' stroke='none' points='120,-302 120,-317 264,-317 264,-302 120,-302'/><text x='120' y='-305' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#tool-call.cleared%3Aalways'><polygon fill='white' stroke='none' points='264,-302 264,-317 386,-317 386,-302 264,-302'/><text x='264' y='-305' font-size='12' fill='#59636e'> → running </text></a></g></g><g class='edge'><title>tool&#45;call.admitted&#45;&gt;tool&#45;call.cleared</title><path fill='none' stroke='#59636e' d='M301,-447C305,-443 309,-439 312,-434 328,-405 328,-388 312,-360 310,-357 308,-354 306,-352'/><polygon fill='#59636e' stroke='#59636e' points='308,-351 302,-347 305,-354 308,-351'/></g><g class='edge'><title>tool&#45;call.approving&#45;&gt;tool&#45;call.cleared</title><path fill='none' stroke='#59636e' d='M211,-360C215,-357 218,-354 221,-352'/><polygon fill='#59636e' stroke='#59636e' points='223,-354 226,-347 219,-350 223,-354'/></g><g class='node'><title>tool&#45;call.screening</title><polygon fill='white' stroke='none' points='49,-214 49,-288 296,-288 296,-214 49,-214'/><polygon fill='none' stroke='#59636e' points='49,-214 49,-288 296,-288 296,-214 49,-214'/><polygon fill='#d6e8fb' stroke='none' points='50,-273 50,-287 295,-287 295,-273 50,-273'/><text x='140' y='-278' font-weight='bold' font-size='12' fill='#1f2328'>screening</text><g><a xlink:href='#tool-call.screening%3Ahooks.proceeded'><polygon fill='white' stroke='none' points='50,-259 50,-273 187,-273 187,-259 50,-259'/><text x='50' y='-261' font-size='12' fill='#1f2328'> hooks.proceeded </text></a></g><g><a xlink:href='#tool-call.screening%3Ahooks.proceeded'><polygon fill='white' stroke='none' points='187,-259 187,-273 295,-273 295,-259 187,-259'/><text x='187' y='-261' font-size='12' fill='#59636e'> → running </text></a></g><g><a xlink:href='#tool-call.screening%3Ahooks.blocked'><polygon fill='white' stroke='none' points='50,-244 50,-259 187,-259 187,-244 50,-244'/><text x='50' y='-247' font-size='12' fill='#1f2328'> hooks.blocked </text></a></g><g><a xlink:href='#tool-call.screening%3Ahooks.blocked'><polygon fill='white' stroke='none' points='187,-244 187,-259 295,-259 295,-244 187,-244'/><text x='187' y='-247' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.screening%3Ahooks.failed'><polygon fill='white' stroke='none' points='50,-230 50,-244 187,-244 187,-230 50,-230'/><text x='50' y='-232' font-size='12' fill='#1f2328'> hooks.failed </text></a></g><g><a xlink:href='#tool-call.screening%3Ahooks.failed'><polygon fill='white' stroke='none' points='187,-230 187,-244 295,-244 295,-230 187,-230'/><text x='187' y='-232' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.screening%3Ahalt'><polygon fill='white' stroke='none' points='50,-215 50,-230 187,-230 187,-215 50,-215'/><text x='50' y='-218' font-size='12' fill='#1f2328'> halt </text></a></g><g><a xlink:href='#tool-call.screening%3Ahalt'><polygon fill='white' stroke='none' points='187,-215 187,-230 295,-230 295,-215 187,-215'/><text x='187' y='-218' font-size='12' fill='#59636e'> → closed </text></a></g></g><g class='edge'><title>tool&#45;call.cleared&#45;&gt;tool&#45;call.screening</title><path fill='none' stroke='#59636e' d='M228,-301C226,-299 223,-296 220,-294'/><polygon fill='#59636e' stroke='#59636e' points='221,-292 214,-289 218,-296 221,-292'/></g><g class='node'><title>tool&#45;call.running.dispatching</title><polygon fill='white' stroke='none' points='152,-124 152,-169 356,-169 356,-124 152,-124'/><polygon fill='none' stroke='#59636e' points='152,-124 152,-169 356,-169 356,-124 152,-124'/><polygon fill='#d6e8fb' stroke='none' points='153,-153 153,-168 355,-168 355,-153 153,-153'/><text x='214' y='-158' font-weight='bold' font-size='12' fill='#1f2328'>dispatching</text><g><a xlink:href='#tool-call.running.dispatching%3Aalways%5Bdelegates%5D'><polygon fill='white' stroke='none' points='153,-139 153,-153 261,-153 261,-139 153,-139'/><text x='153' y='-141' font-size='12' fill='#1f2328'> [delegates] </text></a></g><g><a xlink:href='#tool-call.running.dispatching%3Aalways%5Bdelegates%5D'><polygon fill='white' stroke='none' points='261,-139 261,-153 355,-153 355,-139 261,-139'/><text x='261' y='-141' font-size='12' fill='#59636e'> → child </text></a></g><g><a xlink:href='#tool-call.running.dispatching%3Aalways'><polygon fill='white' stroke='none' points='153,-125 153,-139 261,-139 261,-125 153,-125'/><text x='153' y='-127' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#tool-call.running.dispatching%3Aalways'><polygon fill='white' stroke='none' points='261,-125 261,-139 355,-139 355,-125 261,-125'/><text x='261' y='-127' font-size='12' fill='#59636e'> → tool </text></a></g></g><g class='edge'><title>tool&#45;call.cleared&#45;&gt;tool&#45;call.running.dispatching</title><path fill='none' stroke='#59636e' d='M298,-302C302,-298 306,-293 309,-288 325,-260 320,-245 309,-214 304,-200 294,-186 283,-175'/><polygon fill='#59636e' stroke='#59636e' points='285,-173 279,-170 282,-177 285,-173'/></g><g class='edge'><title>tool&#45;call.screening&#45;&gt;tool&#45;call.running.dispatching</title><path fill='none' stroke='#59636e' d='M201,-215C211,-202 222,-187 232,-175'/><polygon fill='#59636e' stroke='#59636e' points='234,-177 236,-170 230,-174 234,-177'/></g><g class='node'><title>tool&#45;call.running</title><polygon fill='white' stroke='none' points='380,-116 380,-176 627,-176 627,-116 380,-116'/><polygon fill='none' stroke='#59636e' points='380,-116 380,-176 627,-176 627,-116 380,-116'/><polygon fill='#eaeef2' stroke='none' points='381,-161 381,-175 626,-175 626,-161 381,-161'/><text x='435' y='-165' font-weight='bold' font-size='12' fill='#1f2328'>anywhere in running</text><g><a xlink:href='#tool-call.running%3Achild.unfunded'><polygon fill='white' stroke='none' points='381,-146 381,-161 511,-161 511,-146 381,-146'/><text x='381' y='-149' font-size='12' fill='#1f2328'> child.unfunded </text></a></g><g><a xlink:href='#tool-call.running%3Achild.unfunded'><polygon fill='white' stroke='none' points='511,-146 511,-161 626,-161 626,-146 511,-146'/><text x='511' y='-149' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.running%3Atool.finished'><polygon fill='white' stroke='none' points='381,-132 381,-146 511,-146 511,-132 381,-132'/><text x='381' y='-134' font-size='12' fill='#1f2328'> tool.finished </text></a></g><g><a xlink:href='#tool-call.running%3Atool.finished'><polygon fill='white' stroke='none' points='511,-132 511,-146 626,-146 626,-132 511,-132'/><text x='511' y='-134' font-size='12' fill='#59636e'> → finished </text></a></g><g><a xlink:href='#tool-call.running%3Ahalt'><polygon fill='white' stroke='none' points='381,-117 381,-132 511,-132 511,-117 381,-117'/><text x='381' y='-120' font-size='12' fill='#1f2328'> halt </text></a></g><g><a xlink:href='#tool-call.running%3Ahalt'><polygon fill='white' stroke='none' points='511,-117 511,-132 626,-132 626,-117 511,-117'/><text x='511' y='-120' font-size='12' fill='#59636e'> → closed </text></a></g></g><g class='node'><title>tool&#45;call.finished</title><polygon fill='white' stroke='none' points='643,-58 643,-103 904,-103 904,-58 643,-58'/><polygon fill='none' stroke='#59636e' points='643,-58 643,-103 904,-103 904,-58 643,-58'/><polygon fill='#d6e8fb' stroke='none' points='644,-88 644,-102 903,-102 903,-88 644,-88'/><text x='745' y='-93' font-weight='bold' font-size='12' fill='#1f2328'>finished</text><g><a xlink:href='#tool-call.finished%3Aalways%5BhasAfterHooks%5D'><polygon fill='white' stroke='none' points='644,-74 644,-88 781,-88 781,-74 644,-74'/><text x='644' y='-76' font-size='12' fill='#1f2328'> [hasAfterHooks] </text></a></g><g><a xlink:href='#tool-call.finished%3Aalways%5BhasAfterHooks%5D'><polygon fill='white' stroke='none' points='781,-74 781,-88 903,-88 903,-74 781,-74'/><text x='781' y='-76' font-size='12' fill='#59636e'> → reviewing </text></a></g><g><a xlink:href='#tool-call.finished%3Aalways'><polygon fill='white' stroke='none' points='644,-59 644,-74 781,-74 781,-59 644,-59'/><text x='644' y='-62' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#tool-call.finished%3Aalways'><polygon fill='white' stroke='none' points='781,-59 781,-74 903,-74 903,-59 781,-59'/><text x='781' y='-62' font-size='12' fill='#59636e'> → closed </text></a></g></g><g class='edge'><title>tool&#45;call.running&#45;&gt;tool&#45;call.finished</title><path fill='none' stroke='#59636e' d='M626,-116C642,-113 659,-109 674,-105'/><polygon fill='#59636e' stroke='#59636e' points='674,-108 681,-104 673,-103 674,-108'/></g><g class='node'><title>tool&#45;call.running.tool</title><polygon fill='white' stroke='none' points='208,-73 208,-89 239,-89 239,-73 208,-73'/><polygon fill='none' stroke='#59636e' points='208,-73 208,-89 239,-89 239,-73 208,-73'/><polygon fill='#d6e8fb' stroke='none' points='209,-74 209,-88 238,-88 238,-74 209,-74'/><text x='209' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>tool</text></g><g class='edge'><title>tool&#45;call.running.dispatching&#45;&gt;tool&#45;call.running.tool</title><path fill='none' stroke='#59636e' d='M244,-124C239,-115 235,-105 231,-97'/><polygon fill='#59636e' stroke='#59636e' points='233,-96 228,-90 229,-98 233,-96'/></g><g class='node'><title>tool&#45;call.running.child</title><polygon fill='white' stroke='none' points='264,-73 264,-89 302,-89 302,-73 264,-73'/><polygon fill='none' stroke='#59636e' points='264,-73 264,-89 302,-89 302,-73 264,-73'/><polygon fill='#d6e8fb' stroke='none' points='265,-74 265,-88 301,-88 301,-74 265,-74'/><text x='265' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>child</text></g><g class='edge'><title>tool&#45;call.running.dispatching&#45;&gt;tool&#45;call.running.child</title><path fill='none' stroke='#59636e' d='M264,-124C268,-115 272,-105 276,-97'/><polygon fill='#59636e' stroke='#59636e' points='278,-98 279,-90 274,-96 278,-98'/></g><g class='node'><title>tool&#45;call.reviewing</title><polygon fill='white' stroke='none' points='654,0 654,-45 894,-45 894,0 654,0'/><polygon fill='none' stroke='#59636e' points='654,0 654,-45 894,-45 894,0 654,0'/><polygon fill='#d6e8fb' stroke='none' points='655,-30 655,-44 893,-44 893,-30 655,-30'/><text x='741' y='-34' font-weight='bold' font-size='12' fill='#1f2328'>reviewing</text><g><a xlink:href='#tool-call.reviewing%3Ahooks.proceeded'><polygon fill='white' stroke='none' points='655,-15 655,-30 792,-30 792,-15 655,-15'/><text x='655' y='-18' font-size='12' fill='#1f2328'> hooks.proceeded </text></a></g><g><a xlink:href='#tool-call.reviewing%3Ahooks.proceeded'><polygon fill='white' stroke='none' points='792,-15 792,-30 893,-30 893,-15 792,-15'/><text x='792' y='-18' font-size='12' fill='#59636e'> → closed </text></a></g><g><a xlink:href='#tool-call.reviewing%3Ahalt'><polygon fill='white' stroke='none' points='655,-1 655,-15 792,-15 792,-1 655,-1'/><text x='655' y='-3' font-size='12' fill='#1f2328'> halt </text></a></g><g><a xlink:href='#tool-call.reviewing%3Ahalt'><polygon fill='white' stroke='none' points='792,-1 792,-15 893,-15 893,-1 792,-1'/><text x='792' y='-3' font-size='12' fill='#59636e'> → closed </text></a></g></g><g class='edge'><title>tool&#45;call.finished&#45;&gt;tool&#45;call.reviewing</title><path fill='none' stroke='#59636e' d='M774,-58C774,-57 774,-55 774,-53'/><polygon fill='#59636e' stroke='#59636e' points='776,-54 774,-47 771,-54 776,-54'/></g></g></svg>",
   "approval": "<svg width='475' height='277' viewBox='0.00 0.00 475.00 277.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The approval chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 266.24)'><title>approval</title><polygon fill='white' stroke='none' points='-11,11 -11,-266 465,-266 465,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='316.06' cy='-251.12' rx='4.32' ry='4.32'/></g><g class='node'><title>approval.required</title><polygon fill='white' stroke='none' points='178,-189 178,-234 454,-234 454,-189 178,-189'/><polygon fill='none' stroke='#59636e' points='178,-189 178,-234 454,-234 454,-189 178,-189'/><polygon fill='#d6e8fb' stroke='none' points='179,-218 179,-233 453,-233 453,-218 179,-218'/><text x='287' y='-223' font-weight='bold' font-size='12' fill='#1f2328'>required</text><g><a xlink:href='#approval.required%3Aalways%5BsomeoneCanBeAsked%5D'><polygon fill='white' stroke='none' points='179,-204 179,-218 345,-218 345,-204 179,-204'/><text x='179' y='-206' font-size='12' fill='#1f2328'> [someoneCanBeAsked] </text></a></g><g><a xlink:href='#approval.required%3Aalways%5BsomeoneCanBeAsked%5D'><polygon fill='white' stroke='none' points='345,-204 345,-218 453,-218 453,-204 345,-204'/><text x='345' y='-206' font-size='12' fill='#59636e'> → asking </text></a></g><g><a xlink:href='#approval.required%3Aalways'><polygon fill='white' stroke='none' points='179,-190 179,-204 345,-204 345,-190 179,-190'/><text x='179' y='-192' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#approval.required%3Aalways'><polygon fill='white' stroke='none' points='345,-190 345,-204 453,-204 453,-190 345,-190'/><text x='345' y='-192' font-size='12' fill='#59636e'> → refused </text></a></g></g><g class='edge'><title>start&#45;&gt;approval.required</title><path fill='none' stroke='#59636e' d='M316,-246C316,-245 316,-244 316,-242'/><polygon fill='#59636e' stroke='#59636e' points='319,-242 316,-235 314,-242 319,-242'/></g><g class='node'><title>approval.asking</title><polygon fill='white' stroke='none' points='42,-102 42,-176 382,-176 382,-102 42,-102'/><polygon fill='none' stroke='#59636e' points='42,-102 42,-176 382,-176 382,-102 42,-102'/><polygon fill='#d6e8fb' stroke='none' points='43,-160 43,-175 381,-175 381,-160 43,-160'/><text x='190' y='-165' font-weight='bold' font-size='12' fill='#1f2328'>asking</text><g><a xlink:href='#approval.asking%3Aapproval.answered%5Ballowed%5D'><polygon fill='white' stroke='none' points='43,-146 43,-160 266,-160 266,-146 43,-146'/><text x='43' y='-148' font-size='12' fill='#1f2328'> approval.answered [allowed] </text></a></g><g><a xlink:href='#approval.asking%3Aapproval.answered%5Ballowed%5D'><polygon fill='white' stroke='none' points='266,-146 266,-160 381,-160 381,-146 266,-146'/><text x='266' y='-148' font-size='12' fill='#59636e'> → granted </text></a></g><g><a xlink:href='#approval.asking%3Aapproval.answered%5Bdeferred%5D'><polygon fill='white' stroke='none' points='43,-131 43,-146 266,-146 266,-131 43,-131'/><text x='43' y='-134' font-size='12' fill='#1f2328'>   [deferred] </text></a></g><g><a xlink:href='#approval.asking%3Aapproval.answered%5Bdeferred%5D'><polygon fill='white' stroke='none' points='266,-131 266,-146 381,-146 381,-131 266,-131'/><text x='266' y='-134' font-size='12' fill='#59636e'> → deferred </text></a></g><g><a xlink:href='#approval.asking%3Aapproval.answered'><polygon fill='white' stroke='none' points='43,-117 43,-131 266,-131 266,-117 43,-117'/><text x='43' y='-119' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#approval.asking%3Aapproval.answered'><polygon fill='white' stroke='none' points='266,-117 266,-131 381,-131 381,-117 266,-117'/><text x='266' y='-119' font-size='12' fill='#59636e'> → refused </text></a></g><g><a xlink:href='#approval.asking%3Aapproval.failed'><polygon fill='white' stroke='none' points='43,-103 43,-117 266,-117 266,-103 43,-103'/><text x='43' y='-105' font-size='12' fill='#1f2328'> approval.failed </text></a></g><g><a xlink:href='#approval.asking%3Aapproval.failed'><polygon fill='white' stroke='none' points='266,-103 266,-117 381,-117 381,-103 266,-103'/><text x='266' y='-105' font-size='12' fill='#59636e'> → refused </text></a></g></g><g class='edge'><title>approval.required&#45;&gt;approval.asking</title><path fill='none' stroke='#59636e' d='M284,-189C280,-186 276,-183 272,-180'/><polygon fill='#59636e' stroke='#59636e' points='273,-178 266,-176 270,-182 273,-178'/></g><g class='node'><title>approval.refused</title><path fill='none' stroke='#59636e' d='M419,-26C419,-26 367,-26 367,-26 364,-26 360,-23 360,-19 360,-19 360,-11 360,-11 360,-8 364,-4 367,-4 367,-4 419,-4 419,-4 423,-4 426,-8 426,-11 426,-11 426,-19 426,-19 426,-23 423,-26 419,-26'/><path fill='none' stroke='#59636e' d='M420,-30C420,-30 366,-30 366,-30 361,-30 356,-25 356,-20 356,-20 356,-10 356,-10 356,-5 361,0 366,0 366,0 420,0 420,0 425,0 430,-5 430,-10 430,-10 430,-20 430,-20 430,-25 425,-30 420,-30'/><text text-anchor='middle' x='393' y='-12' font-size='12' fill='#1f2328'>refused</text></g><g class='edge'><title>approval.required&#45;&gt;approval.refused</title><path fill='none' stroke='#59636e' d='M382,-189C387,-185 392,-181 395,-176 423,-134 410,-72 401,-39'/><polygon fill='#59636e' stroke='#59636e' points='403,-38 399,-32 398,-39 403,-38'/></g><g class='node'><title>approval.deferred</title><polygon fill='white' stroke='none' points='21,-43 21,-89 355,-89 355,-43 21,-43'/><polygon fill='none' stroke='#59636e' points='21,-43 21,-89 355,-89 355,-43 21,-43'/><polygon fill='#d6e8fb' stroke='none' points='22,-73 22,-88 354,-88 354,-73 22,-73'/><text x='159' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>deferred</text><g><a xlink:href='#approval.deferred%3Aapproval.answered%5Ballowed%5D'><polygon fill='white' stroke='none' points='22,-59 22,-73 246,-73 246,-59 22,-59'/><text x='22' y='-61' font-size='12' fill='#1f2328'> approval.answered [allowed] </text></a></g><g><a xlink:href='#approval.deferred%3Aapproval.answered%5Ballowed%5D'><polygon fill='white' stroke='none' points='246,-59 246,-73 354,-73 354,-59 246,-59'/><text x='246' y='-61' font-size='12' fill='#59636e'> → granted </text></a></g><g><a xlink:href='#approval.deferred%3Aapproval.answered'><polygon fill='white' stroke='none' points='22,-44 22,-59 246,-59 246,-44 22,-44'/><text x='22' y='-47' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#approval.deferred%3Aapproval.answered'><polygon fill='white' stroke='none' points='246,-44 246,-59 354,-59 354,-44 246,-44'/><text x='246' y='-47' font-size='12' fill='#59636e'> → refused </text></a></g></g><g class='edge'><title>approval.asking&#45;&gt;approval.deferred</title><path fill='none' stroke='#59636e' d='M200,-102C199,-100 199,-98 198,-96'/><polygon fill='#59636e' stroke='#59636e' points='200,-96 196,-90 196,-97 200,-96'/></g><g class='node'><title>approval.granted</title><path fill='none' stroke='#59636e' d='M112,-26C112,-26 60,-26 60,-26 57,-26 53,-23 53,-19 53,-19 53,-11 53,-11 53,-8 57,-4 60,-4 60,-4 112,-4 112,-4 116,-4 119,-8 119,-11 119,-11 119,-19 119,-19 119,-23 116,-26 112,-26'/><path fill='none' stroke='#59636e' d='M113,-30C113,-30 59,-30 59,-30 54,-30 49,-25 49,-20 49,-20 49,-10 49,-10 49,-5 54,0 59,0 59,0 113,0 113,0 118,0 123,-5 123,-10 123,-10 123,-20 123,-20 123,-25 118,-30 113,-30'/><text text-anchor='middle' x='86' y='-12' font-size='12' fill='#1f2328'>granted</text></g><g class='edge'><title>approval.asking&#45;&gt;approval.granted</title><path fill='none' stroke='#59636e' d='M42,-108C27,-102 15,-96 9,-89 -3,-73 -3,-60 9,-43 17,-33 28,-26 41,-22'/><polygon fill='#59636e' stroke='#59636e' points='41,-25 47,-21 40,-20 41,-25'/></g><g class='edge'><title>approval.asking&#45;&gt;approval.refused</title><path fill='none' stroke='#59636e' d='M351,-102C357,-98 362,-93 367,-89 381,-76 387,-55 390,-39'/><polygon fill='#59636e' stroke='#59636e' points='393,-40 391,-32 388,-39 393,-40'/></g><g class='edge'><title>approval.deferred&#45;&gt;approval.granted</title><path fill='none' stroke='#59636e' d='M143,-43C137,-40 130,-37 124,-34'/><polygon fill='#59636e' stroke='#59636e' points='125,-32 118,-31 123,-37 125,-32'/></g><g class='edge'><title>approval.deferred&#45;&gt;approval.refused</title><path fill='none' stroke='#59636e' d='M279,-43C302,-38 327,-32 347,-27'/><polygon fill='#59636e' stroke='#59636e' points='348,-30 354,-26 347,-25 348,-30'/></g></g></svg>",
   "hooks": "<svg width='453' height='233' viewBox='0.00 0.00 453.00 233.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The hooks chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 222.44)'><title>hooks</title><polygon fill='white' stroke='none' points='-11,11 -11,-222 442,-222 442,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='210.82' cy='-207.32' rx='4.32' ry='4.32'/></g><g class='node'><title>hooks.calling</title><polygon fill='white' stroke='none' points='23,-102 23,-190 399,-190 399,-102 23,-102'/><polygon fill='none' stroke='#59636e' points='23,-102 23,-190 399,-190 399,-102 23,-102'/><polygon fill='#d6e8fb' stroke='none' points='24,-175 24,-189 398,-189 398,-175 24,-175'/><text x='186' y='-179' font-weight='bold' font-size='12' fill='#1f2328'>calling</text><g><a xlink:href='#hooks.calling%3Ahook.answered%5BfailedAfterCall%5D'><polygon fill='white' stroke='none' points='24,-160 24,-175 276,-175 276,-160 24,-160'/><text x='24' y='-163' font-size='12' fill='#1f2328'> hook.answered [failedAfterCall] </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered%5BfailedAfterCall%5D'><polygon fill='white' stroke='none' points='276,-160 276,-175 398,-175 398,-160 276,-160'/><text x='276' y='-163' font-size='12' fill='#59636e'> → advancing </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered%5BafterCall%5D'><polygon fill='white' stroke='none' points='24,-146 24,-160 276,-160 276,-146 24,-146'/><text x='24' y='-148' font-size='12' fill='#1f2328'>   [afterCall] </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered%5BafterCall%5D'><polygon fill='white' stroke='none' points='276,-146 276,-160 398,-160 398,-146 276,-146'/><text x='276' y='-148' font-size='12' fill='#59636e'> → advancing </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered%5Bproceeds%5D'><polygon fill='white' stroke='none' points='24,-131 24,-146 276,-146 276,-131 24,-131'/><text x='24' y='-134' font-size='12' fill='#1f2328'>   [proceeds] </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered%5Bproceeds%5D'><polygon fill='white' stroke='none' points='276,-131 276,-146 398,-146 398,-131 276,-131'/><text x='276' y='-134' font-size='12' fill='#59636e'> → advancing </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered%5Bblocks%5D'><polygon fill='white' stroke='none' points='24,-117 24,-131 276,-131 276,-117 24,-117'/><text x='24' y='-119' font-size='12' fill='#1f2328'>   [blocks] </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered%5Bblocks%5D'><polygon fill='white' stroke='none' points='276,-117 276,-131 398,-131 398,-117 276,-117'/><text x='276' y='-119' font-size='12' fill='#59636e'> → blocked </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered'><polygon fill='white' stroke='none' points='24,-103 24,-117 276,-117 276,-103 24,-103'/><text x='24' y='-105' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#hooks.calling%3Ahook.answered'><polygon fill='white' stroke='none' points='276,-103 276,-117 398,-117 398,-103 276,-103'/><text x='276' y='-105' font-size='12' fill='#59636e'> → failed </text></a></g></g><g class='edge'><title>start&#45;&gt;hooks.calling</title><path fill='none' stroke='#59636e' d='M211,-203C211,-202 211,-200 211,-198'/><polygon fill='#59636e' stroke='#59636e' points='213,-198 211,-191 208,-198 213,-198'/></g><g class='node'><title>hooks.advancing</title><polygon fill='white' stroke='none' points='0,-43 0,-89 240,-89 240,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-89 240,-89 240,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-73 1,-88 239,-88 239,-73 1,-73'/><text x='87' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>advancing</text><g><a xlink:href='#hooks.advancing%3Aalways%5BallHaveRun%5D'><polygon fill='white' stroke='none' points='1,-59 1,-73 116,-73 116,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'> [allHaveRun] </text></a></g><g><a xlink:href='#hooks.advancing%3Aalways%5BallHaveRun%5D'><polygon fill='white' stroke='none' points='116,-59 116,-73 239,-73 239,-59 116,-59'/><text x='116' y='-61' font-size='12' fill='#59636e'> → proceeded </text></a></g><g><a xlink:href='#hooks.advancing%3Aalways'><polygon fill='white' stroke='none' points='1,-44 1,-59 116,-59 116,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#hooks.advancing%3Aalways'><polygon fill='white' stroke='none' points='116,-44 116,-59 239,-59 239,-44 116,-44'/><text x='116' y='-47' font-size='12' fill='#59636e'> → calling </text></a></g></g><g class='edge'><title>hooks.calling&#45;&gt;hooks.advancing</title><path fill='none' stroke='#59636e' d='M151,-102C148,-99 145,-97 143,-94'/><polygon fill='#59636e' stroke='#59636e' points='144,-92 137,-89 141,-96 144,-92'/></g><g class='node'><title>hooks.blocked</title><path fill='none' stroke='#59636e' d='M328,-77C328,-77 276,-77 276,-77 272,-77 269,-73 269,-70 269,-70 269,-62 269,-62 269,-59 272,-55 276,-55 276,-55 328,-55 328,-55 331,-55 335,-59 335,-62 335,-62 335,-70 335,-70 335,-73 331,-77 328,-77'/><path fill='none' stroke='#59636e' d='M329,-81C329,-81 275,-81 275,-81 270,-81 265,-76 265,-71 265,-71 265,-61 265,-61 265,-56 270,-51 275,-51 275,-51 329,-51 329,-51 334,-51 339,-56 339,-61 339,-61 339,-71 339,-71 339,-76 334,-81 329,-81'/><text text-anchor='middle' x='302' y='-62' font-size='12' fill='#1f2328'>blocked</text></g><g class='edge'><title>hooks.calling&#45;&gt;hooks.blocked</title><path fill='none' stroke='#59636e' d='M261,-102C267,-97 273,-92 278,-87'/><polygon fill='#59636e' stroke='#59636e' points='280,-89 284,-82 277,-85 280,-89'/></g><g class='node'><title>hooks.failed</title><path fill='none' stroke='#59636e' d='M420,-77C420,-77 376,-77 376,-77 372,-77 368,-73 368,-70 368,-70 368,-62 368,-62 368,-59 372,-55 376,-55 376,-55 420,-55 420,-55 424,-55 427,-59 427,-62 427,-62 427,-70 427,-70 427,-73 424,-77 420,-77'/><path fill='none' stroke='#59636e' d='M421,-81C421,-81 374,-81 374,-81 369,-81 364,-76 364,-71 364,-71 364,-61 364,-61 364,-56 369,-51 374,-51 374,-51 421,-51 421,-51 426,-51 431,-56 431,-61 431,-61 431,-71 431,-71 431,-76 426,-81 421,-81'/><text text-anchor='middle' x='398' y='-62' font-size='12' fill='#1f2328'>failed</text></g><g class='edge'><title>hooks.calling&#45;&gt;hooks.failed</title><path fill='none' stroke='#59636e' d='M321,-102C331,-97 342,-93 352,-89 354,-87 357,-86 360,-85'/><polygon fill='#59636e' stroke='#59636e' points='361,-87 366,-82 358,-83 361,-87'/></g><g class='edge'><title>hooks.advancing&#45;&gt;hooks.calling</title><path fill='none' stroke='#59636e' d='M153,-88C157,-91 160,-94 163,-96'/><polygon fill='#59636e' stroke='#59636e' points='162,-98 169,-101 165,-94 162,-98'/></g><g class='node'><title>hooks.proceeded</title><path fill='none' stroke='#59636e' d='M153,-26C153,-26 87,-26 87,-26 83,-26 79,-23 79,-19 79,-19 79,-11 79,-11 79,-8 83,-4 87,-4 87,-4 153,-4 153,-4 156,-4 160,-8 160,-11 160,-11 160,-19 160,-19 160,-23 156,-26 153,-26'/><path fill='none' stroke='#59636e' d='M154,-30C154,-30 86,-30 86,-30 80,-30 75,-25 75,-20 75,-20 75,-10 75,-10 75,-5 80,0 86,0 86,0 154,0 154,0 159,0 164,-5 164,-10 164,-10 164,-20 164,-20 164,-25 159,-30 154,-30'/><text text-anchor='middle' x='120' y='-12' font-size='12' fill='#1f2328'>proceeded</text></g><g class='edge'><title>hooks.advancing&#45;&gt;hooks.proceeded</title><path fill='none' stroke='#59636e' d='M120,-43C120,-42 120,-40 120,-39'/><polygon fill='#59636e' stroke='#59636e' points='122,-39 120,-32 117,-39 122,-39'/></g></g></svg>",
   "delegation": "<svg width='429' height='292' viewBox='0.00 0.00 429.00 292.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The delegation chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 281.24)'><title>delegation</title><polygon fill='white' stroke='none' points='-11,11 -11,-281 419,-281 419,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='191.83' cy='-266.12' rx='4.32' ry='4.32'/></g><g class='node'><title>delegation.asking</title><polygon fill='white' stroke='none' points='72,-218 72,-249 312,-249 312,-218 72,-218'/><polygon fill='none' stroke='#59636e' points='72,-218 72,-249 312,-249 312,-218 72,-218'/><polygon fill='#d6e8fb' stroke='none' points='73,-233 73,-248 311,-248 311,-233 73,-233'/><text x='170' y='-238' font-weight='bold' font-size='12' fill='#1f2328'>asking</text><g><a xlink:href='#delegation.asking%3Abudget.left'><polygon fill='white' stroke='none' points='73,-219 73,-233 181,-233 181,-219 73,-219'/><text x='73' y='-221' font-size='12' fill='#1f2328'> budget.left </text></a></g><g><a xlink:href='#delegation.asking%3Abudget.left'><polygon fill='white' stroke='none' points='181,-219 181,-233 311,-233 311,-219 181,-219'/><text x='181' y='-221' font-size='12' fill='#59636e'> → inspecting </text></a></g></g><g class='edge'><title>start&#45;&gt;delegation.asking</title><path fill='none' stroke='#59636e' d='M192,-261C192,-260 192,-259 192,-257'/><polygon fill='#59636e' stroke='#59636e' points='194,-257 192,-250 189,-257 194,-257'/></g><g class='node'><title>delegation.inspecting</title><polygon fill='white' stroke='none' points='0,-160 0,-205 384,-205 384,-160 0,-160'/><polygon fill='none' stroke='#59636e' points='0,-160 0,-205 384,-205 384,-160 0,-160'/><polygon fill='#d6e8fb' stroke='none' points='1,-190 1,-204 383,-204 383,-190 1,-190'/><text x='156' y='-194' font-weight='bold' font-size='12' fill='#1f2328'>inspecting</text><g><a xlink:href='#delegation.inspecting%3Acall.inspected%5BchildIsHarmless%5D'><polygon fill='white' stroke='none' points='1,-175 1,-190 260,-190 260,-175 1,-175'/><text x='1' y='-178' font-size='12' fill='#1f2328'> call.inspected [childIsHarmless] </text></a></g><g><a xlink:href='#delegation.inspecting%3Acall.inspected%5BchildIsHarmless%5D'><polygon fill='white' stroke='none' points='260,-175 260,-190 383,-190 383,-175 260,-175'/><text x='260' y='-178' font-size='12' fill='#59636e'> → gathering </text></a></g><g><a xlink:href='#delegation.inspecting%3Acall.inspected'><polygon fill='white' stroke='none' points='1,-161 1,-175 260,-175 260,-161 1,-161'/><text x='1' y='-163' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#delegation.inspecting%3Acall.inspected'><polygon fill='white' stroke='none' points='260,-161 260,-175 383,-175 383,-161 260,-161'/><text x='260' y='-163' font-size='12' fill='#59636e'> → dividing </text></a></g></g><g class='edge'><title>delegation.asking&#45;&gt;delegation.inspecting</title><path fill='none' stroke='#59636e' d='M192,-218C192,-217 192,-215 192,-213'/><polygon fill='#59636e' stroke='#59636e' points='194,-213 192,-206 189,-213 194,-213'/></g><g class='node'><title>delegation.gathering</title><polygon fill='white' stroke='none' points='50,-102 50,-147 333,-147 333,-102 50,-102'/><polygon fill='none' stroke='#59636e' points='50,-102 50,-147 333,-147 333,-102 50,-102'/><polygon fill='#d6e8fb' stroke='none' points='51,-131 51,-146 332,-146 332,-131 51,-131'/><text x='159' y='-136' font-weight='bold' font-size='12' fill='#1f2328'>gathering</text><g><a xlink:href='#delegation.gathering%3Aalways%5BgroupIsComplete%5D'><polygon fill='white' stroke='none' points='51,-117 51,-131 203,-131 203,-117 51,-117'/><text x='51' y='-119' font-size='12' fill='#1f2328'> [groupIsComplete] </text></a></g><g><a xlink:href='#delegation.gathering%3Aalways%5BgroupIsComplete%5D'><polygon fill='white' stroke='none' points='203,-117 203,-131 332,-131 332,-117 203,-117'/><text x='203' y='-119' font-size='12' fill='#59636e'> → dividing </text></a></g><g><a xlink:href='#delegation.gathering%3Aalways'><polygon fill='white' stroke='none' points='51,-103 51,-117 203,-117 203,-103 51,-103'/><text x='51' y='-105' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#delegation.gathering%3Aalways'><polygon fill='white' stroke='none' points='203,-103 203,-117 332,-117 332,-103 203,-103'/><text x='203' y='-105' font-size='12' fill='#59636e'> → inspecting </text></a></g></g><g class='edge'><title>delegation.inspecting&#45;&gt;delegation.gathering</title><path fill='none' stroke='#59636e' d='M183,-160C183,-158 183,-157 182,-155'/><polygon fill='#59636e' stroke='#59636e' points='185,-155 183,-148 180,-155 185,-155'/></g><g class='node'><title>delegation.dividing</title><polygon fill='white' stroke='none' points='154,-43 154,-89 408,-89 408,-43 154,-43'/><polygon fill='none' stroke='#59636e' points='154,-43 154,-89 408,-89 408,-43 154,-43'/><polygon fill='#d6e8fb' stroke='none' points='155,-73 155,-88 407,-88 407,-73 155,-73'/><text x='252' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>dividing</text><g><a xlink:href='#delegation.dividing%3Aalways%5BenoughToShare%5D'><polygon fill='white' stroke='none' points='155,-59 155,-73 292,-73 292,-59 155,-59'/><text x='155' y='-61' font-size='12' fill='#1f2328'> [enoughToShare] </text></a></g><g><a xlink:href='#delegation.dividing%3Aalways%5BenoughToShare%5D'><polygon fill='white' stroke='none' points='292,-59 292,-73 407,-73 407,-59 292,-59'/><text x='292' y='-61' font-size='12' fill='#59636e'> → together </text></a></g><g><a xlink:href='#delegation.dividing%3Aalways'><polygon fill='white' stroke='none' points='155,-44 155,-59 292,-59 292,-44 155,-44'/><text x='155' y='-47' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#delegation.dividing%3Aalways'><polygon fill='white' stroke='none' points='292,-44 292,-59 407,-59 407,-44 292,-44'/><text x='292' y='-47' font-size='12' fill='#59636e'> → alone </text></a></g></g><g class='edge'><title>delegation.inspecting&#45;&gt;delegation.dividing</title><path fill='none' stroke='#59636e' d='M324,-160C334,-156 342,-152 346,-147 358,-131 356,-119 346,-102 344,-99 342,-96 340,-94'/><polygon fill='#59636e' stroke='#59636e' points='342,-93 335,-90 339,-96 342,-93'/></g><g class='edge'><title>delegation.gathering&#45;&gt;delegation.inspecting</title><path fill='none' stroke='#59636e' d='M201,-147C201,-148 201,-150 201,-152'/><polygon fill='#59636e' stroke='#59636e' points='199,-151 201,-158 204,-151 199,-151'/></g><g class='edge'><title>delegation.gathering&#45;&gt;delegation.dividing</title><path fill='none' stroke='#59636e' d='M226,-102C230,-99 235,-96 240,-93'/><polygon fill='#59636e' stroke='#59636e' points='241,-95 246,-89 238,-91 241,-95'/></g><g class='node'><title>delegation.together</title><path fill='none' stroke='#59636e' d='M262,-26C262,-26 203,-26 203,-26 200,-26 196,-23 196,-19 196,-19 196,-11 196,-11 196,-8 200,-4 203,-4 203,-4 262,-4 262,-4 266,-4 270,-8 270,-11 270,-11 270,-19 270,-19 270,-23 266,-26 262,-26'/><path fill='none' stroke='#59636e' d='M264,-30C264,-30 202,-30 202,-30 197,-30 192,-25 192,-20 192,-20 192,-10 192,-10 192,-5 197,0 202,0 202,0 264,0 264,0 269,0 274,-5 274,-10 274,-10 274,-20 274,-20 274,-25 269,-30 264,-30'/><text text-anchor='middle' x='233' y='-12' font-size='12' fill='#1f2328'>together</text></g><g class='edge'><title>delegation.dividing&#45;&gt;delegation.together</title><path fill='none' stroke='#59636e' d='M260,-43C257,-41 255,-39 253,-37'/><polygon fill='#59636e' stroke='#59636e' points='255,-35 248,-32 251,-39 255,-35'/></g><g class='node'><title>delegation.alone</title><path fill='none' stroke='#59636e' d='M349,-26C349,-26 310,-26 310,-26 307,-26 303,-23 303,-19 303,-19 303,-11 303,-11 303,-8 307,-4 310,-4 310,-4 349,-4 349,-4 353,-4 357,-8 357,-11 357,-11 357,-19 357,-19 357,-23 353,-26 349,-26'/><path fill='none' stroke='#59636e' d='M351,-30C351,-30 309,-30 309,-30 304,-30 299,-25 299,-20 299,-20 299,-10 299,-10 299,-5 304,0 309,0 309,0 351,0 351,0 356,0 361,-5 361,-10 361,-10 361,-20 361,-20 361,-25 356,-30 351,-30'/><text text-anchor='middle' x='330' y='-12' font-size='12' fill='#1f2328'>alone</text></g><g class='edge'><title>delegation.dividing&#45;&gt;delegation.alone</title><path fill='none' stroke='#59636e' d='M302,-43C305,-41 307,-39 309,-37'/><polygon fill='#59636e' stroke='#59636e' points='311,-39 314,-32 307,-35 311,-39'/></g></g></svg>",
   "child": "<svg width='353' height='204' viewBox='0.00 0.00 353.00 204.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The child chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 193.64)'><title>child</title><polygon fill='white' stroke='none' points='-11,11 -11,-194 342,-194 342,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='201.62' cy='-178.52' rx='4.32' ry='4.32'/></g><g class='node'><title>child.funding</title><polygon fill='white' stroke='none' points='82,-116 82,-161 321,-161 321,-116 82,-116'/><polygon fill='none' stroke='#59636e' points='82,-116 82,-161 321,-161 321,-116 82,-116'/><polygon fill='#d6e8fb' stroke='none' points='83,-146 83,-160 320,-160 320,-146 83,-146'/><text x='176' y='-150' font-weight='bold' font-size='12' fill='#1f2328'>funding</text><g><a xlink:href='#child.funding%3Aalways%5BnothingLeft%5D'><polygon fill='white' stroke='none' points='83,-131 83,-146 205,-146 205,-131 83,-131'/><text x='83' y='-134' font-size='12' fill='#1f2328'> [nothingLeft] </text></a></g><g><a xlink:href='#child.funding%3Aalways%5BnothingLeft%5D'><polygon fill='white' stroke='none' points='205,-131 205,-146 320,-146 320,-131 205,-131'/><text x='205' y='-134' font-size='12' fill='#59636e'> → unfunded </text></a></g><g><a xlink:href='#child.funding%3Aalways'><polygon fill='white' stroke='none' points='83,-117 83,-131 205,-131 205,-117 83,-117'/><text x='83' y='-119' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#child.funding%3Aalways'><polygon fill='white' stroke='none' points='205,-117 205,-131 320,-131 320,-117 205,-117'/><text x='205' y='-119' font-size='12' fill='#59636e'> → running </text></a></g></g><g class='edge'><title>start&#45;&gt;child.funding</title><path fill='none' stroke='#59636e' d='M202,-174C202,-172 202,-171 202,-169'/><polygon fill='#59636e' stroke='#59636e' points='204,-169 202,-162 199,-169 204,-169'/></g><g class='node'><title>child.running</title><polygon fill='white' stroke='none' points='0,-43 0,-103 225,-103 225,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-103 225,-103 225,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-88 1,-102 224,-102 224,-88 1,-88'/><text x='87' y='-92' font-weight='bold' font-size='12' fill='#1f2328'>running</text><g><a xlink:href='#child.running%3Achild.asked'><polygon fill='white' stroke='none' points='1,-73 1,-88 131,-88 131,-73 1,-73'/><text x='1' y='-76' font-size='12' fill='#1f2328'> child.asked </text></a></g><g><a xlink:href='#child.running%3Achild.asked'><polygon fill='white' stroke='none' points='131,-73 131,-88 224,-88 224,-73 131,-73'/><text x='131' y='-76' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#child.running%3Achild.spent'><polygon fill='white' stroke='none' points='1,-59 1,-73 131,-73 131,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'> child.spent </text></a></g><g><a xlink:href='#child.running%3Achild.spent'><polygon fill='white' stroke='none' points='131,-59 131,-73 224,-73 224,-59 131,-59'/><text x='131' y='-61' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#child.running%3Achild.finished'><polygon fill='white' stroke='none' points='1,-44 1,-59 131,-59 131,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'> child.finished </text></a></g><g><a xlink:href='#child.running%3Achild.finished'><polygon fill='white' stroke='none' points='131,-44 131,-59 224,-59 224,-44 131,-44'/><text x='131' y='-47' font-size='12' fill='#59636e'> → ended </text></a></g></g><g class='edge'><title>child.funding&#45;&gt;child.running</title><path fill='none' stroke='#59636e' d='M171,-116C168,-113 164,-111 160,-108'/><polygon fill='#59636e' stroke='#59636e' points='161,-106 154,-104 158,-110 161,-106'/></g><g class='node'><title>child.unfunded</title><path fill='none' stroke='#59636e' d='M320,-84C320,-84 261,-84 261,-84 258,-84 254,-81 254,-77 254,-77 254,-69 254,-69 254,-66 258,-62 261,-62 261,-62 320,-62 320,-62 324,-62 327,-66 327,-69 327,-69 327,-77 327,-77 327,-81 324,-84 320,-84'/><path fill='none' stroke='#59636e' d='M321,-88C321,-88 260,-88 260,-88 255,-88 250,-83 250,-78 250,-78 250,-68 250,-68 250,-63 255,-58 260,-58 260,-58 321,-58 321,-58 326,-58 331,-63 331,-68 331,-68 331,-78 331,-78 331,-83 326,-88 321,-88'/><text text-anchor='middle' x='291' y='-70' font-size='12' fill='#1f2328'>unfunded</text></g><g class='edge'><title>child.funding&#45;&gt;child.unfunded</title><path fill='none' stroke='#59636e' d='M232,-116C242,-109 253,-101 263,-94'/><polygon fill='#59636e' stroke='#59636e' points='265,-96 269,-90 262,-92 265,-96'/></g><g class='node'><title>child.ended</title><path fill='none' stroke='#59636e' d='M132,-26C132,-26 93,-26 93,-26 89,-26 86,-23 86,-19 86,-19 86,-11 86,-11 86,-8 89,-4 93,-4 93,-4 132,-4 132,-4 136,-4 140,-8 140,-11 140,-11 140,-19 140,-19 140,-23 136,-26 132,-26'/><path fill='none' stroke='#59636e' d='M133,-30C133,-30 92,-30 92,-30 87,-30 82,-25 82,-20 82,-20 82,-10 82,-10 82,-5 87,0 92,0 92,0 133,0 133,0 139,0 144,-5 144,-10 144,-10 144,-20 144,-20 144,-25 139,-30 133,-30'/><text text-anchor='middle' x='113' y='-12' font-size='12' fill='#1f2328'>ended</text></g><g class='edge'><title>child.running&#45;&gt;child.ended</title><path fill='none' stroke='#59636e' d='M113,-44C113,-42 113,-41 113,-39'/><polygon fill='#59636e' stroke='#59636e' points='115,-39 113,-32 110,-39 115,-39'/></g></g></svg>",
   "pack": "<svg width='652' height='639' viewBox='0.00 0.00 652.00 639.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The pack chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 628.64)'><title>pack</title><polygon fill='white' stroke='none' points='-11,11 -11,-629 641,-629 641,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='386.82' cy='-613.52' rx='4.32' ry='4.32'/></g><g class='node'><title>pack.requested</title><polygon fill='white' stroke='none' points='238,-479 238,-596 535,-596 535,-479 238,-479'/><polygon fill='none' stroke='#59636e' points='238,-479 238,-596 535,-596 535,-479 238,-479'/><polygon fill='#d6e8fb' stroke='none' points='239,-581 239,-595 534,-595 534,-581 239,-581'/><text x='354' y='-585' font-weight='bold' font-size='12' fill='#1f2328'>requested</text><g><a xlink:href='#pack.requested%3Aalways%5BaskingAfterAbsent%5D'><polygon fill='white' stroke='none' points='239,-566 239,-581 405,-581 405,-566 239,-566'/><text x='239' y='-569' font-size='12' fill='#1f2328'> [askingAfterAbsent] </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5BaskingAfterAbsent%5D'><polygon fill='white' stroke='none' points='405,-566 405,-581 534,-581 534,-566 405,-566'/><text x='405' y='-569' font-size='12' fill='#59636e'> → refused </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5BonlyAsking%5D'><polygon fill='white' stroke='none' points='239,-552 239,-566 405,-566 405,-552 239,-552'/><text x='239' y='-554' font-size='12' fill='#1f2328'> [onlyAsking] </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5BonlyAsking%5D'><polygon fill='white' stroke='none' points='405,-552 405,-566 534,-566 534,-552 405,-552'/><text x='405' y='-554' font-size='12' fill='#59636e'> → installed </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Boffered%5D'><polygon fill='white' stroke='none' points='239,-538 239,-552 405,-552 405,-538 239,-538'/><text x='239' y='-540' font-size='12' fill='#1f2328'> [offered] </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Boffered%5D'><polygon fill='white' stroke='none' points='405,-538 405,-552 534,-552 534,-538 405,-538'/><text x='405' y='-540' font-size='12' fill='#59636e'> → discovered </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Babsent%5D'><polygon fill='white' stroke='none' points='239,-523 239,-538 405,-538 405,-523 239,-523'/><text x='239' y='-526' font-size='12' fill='#1f2328'> [absent] </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Babsent%5D'><polygon fill='white' stroke='none' points='405,-523 405,-538 534,-538 534,-523 405,-523'/><text x='405' y='-526' font-size='12' fill='#59636e'> → refused </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Bunauthorised%5D'><polygon fill='white' stroke='none' points='239,-509 239,-523 405,-523 405,-509 239,-509'/><text x='239' y='-511' font-size='12' fill='#1f2328'> [unauthorised] </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Bunauthorised%5D'><polygon fill='white' stroke='none' points='405,-509 405,-523 534,-523 534,-509 405,-509'/><text x='405' y='-511' font-size='12' fill='#59636e'> → refused </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Bunacceptable%5D'><polygon fill='white' stroke='none' points='239,-494 239,-509 405,-509 405,-494 239,-494'/><text x='239' y='-497' font-size='12' fill='#1f2328'> [unacceptable] </text></a></g><g><a xlink:href='#pack.requested%3Aalways%5Bunacceptable%5D'><polygon fill='white' stroke='none' points='405,-494 405,-509 534,-509 534,-494 405,-494'/><text x='405' y='-497' font-size='12' fill='#59636e'> → refused </text></a></g><g><a xlink:href='#pack.requested%3Aalways'><polygon fill='white' stroke='none' points='239,-480 239,-494 405,-494 405,-480 239,-480'/><text x='239' y='-482' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#pack.requested%3Aalways'><polygon fill='white' stroke='none' points='405,-480 405,-494 534,-494 534,-480 405,-480'/><text x='405' y='-482' font-size='12' fill='#59636e'> → saving </text></a></g></g><g class='edge'><title>start&#45;&gt;pack.requested</title><path fill='none' stroke='#59636e' d='M387,-609C387,-608 387,-606 387,-604'/><polygon fill='#59636e' stroke='#59636e' points='389,-605 387,-598 384,-605 389,-605'/></g><g class='node'><title>pack.discovered</title><polygon fill='white' stroke='none' points='84,-406 84,-466 324,-466 324,-406 84,-406'/><polygon fill='none' stroke='#59636e' points='84,-406 84,-466 324,-466 324,-406 84,-406'/><polygon fill='#d6e8fb' stroke='none' points='85,-451 85,-465 323,-465 323,-451 85,-451'/><text x='168' y='-455' font-weight='bold' font-size='12' fill='#1f2328'>discovered</text><g><a xlink:href='#pack.discovered%3Aalways%5Bunacceptable%5D'><polygon fill='white' stroke='none' points='85,-436 85,-451 215,-451 215,-436 85,-436'/><text x='85' y='-439' font-size='12' fill='#1f2328'> [unacceptable] </text></a></g><g><a xlink:href='#pack.discovered%3Aalways%5Bunacceptable%5D'><polygon fill='white' stroke='none' points='215,-436 215,-451 323,-451 323,-436 215,-436'/><text x='215' y='-439' font-size='12' fill='#59636e'> → refused </text></a></g><g><a xlink:href='#pack.discovered%3Aalways%5Bunauthorised%5D'><polygon fill='white' stroke='none' points='85,-422 85,-436 215,-436 215,-422 85,-422'/><text x='85' y='-424' font-size='12' fill='#1f2328'> [unauthorised] </text></a></g><g><a xlink:href='#pack.discovered%3Aalways%5Bunauthorised%5D'><polygon fill='white' stroke='none' points='215,-422 215,-436 323,-436 323,-422 215,-422'/><text x='215' y='-424' font-size='12' fill='#59636e'> → refused </text></a></g><g><a xlink:href='#pack.discovered%3Aalways'><polygon fill='white' stroke='none' points='85,-407 85,-422 215,-422 215,-407 85,-407'/><text x='85' y='-410' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#pack.discovered%3Aalways'><polygon fill='white' stroke='none' points='215,-407 215,-422 323,-422 323,-407 215,-407'/><text x='215' y='-410' font-size='12' fill='#59636e'> → linted </text></a></g></g><g class='edge'><title>pack.requested&#45;&gt;pack.discovered</title><path fill='none' stroke='#59636e' d='M281,-479C275,-476 269,-473 264,-470'/><polygon fill='#59636e' stroke='#59636e' points='265,-468 258,-467 263,-472 265,-468'/></g><g class='node'><title>pack.saving</title><polygon fill='white' stroke='none' points='84,-174 84,-219 403,-219 403,-174 84,-174'/><polygon fill='none' stroke='#59636e' points='84,-174 84,-219 403,-219 403,-174 84,-174'/><polygon fill='#d6e8fb' stroke='none' points='85,-203 85,-218 402,-218 402,-203 85,-203'/><text x='222' y='-208' font-weight='bold' font-size='12' fill='#1f2328'>saving</text><g><a xlink:href='#pack.saving%3Achange.saved%5Bremoving%5D'><polygon fill='white' stroke='none' points='85,-189 85,-203 280,-203 280,-189 85,-189'/><text x='85' y='-191' font-size='12' fill='#1f2328'> change.saved [removing] </text></a></g><g><a xlink:href='#pack.saving%3Achange.saved%5Bremoving%5D'><polygon fill='white' stroke='none' points='280,-189 280,-203 402,-203 402,-189 280,-189'/><text x='280' y='-191' font-size='12' fill='#59636e'> → removed </text></a></g><g><a xlink:href='#pack.saving%3Achange.saved'><polygon fill='white' stroke='none' points='85,-175 85,-189 280,-189 280,-175 85,-175'/><text x='85' y='-177' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#pack.saving%3Achange.saved'><polygon fill='white' stroke='none' points='280,-175 280,-189 402,-189 402,-175 280,-175'/><text x='280' y='-177' font-size='12' fill='#59636e'> → installed </text></a></g></g><g class='edge'><title>pack.requested&#45;&gt;pack.saving</title><path fill='none' stroke='#59636e' d='M400,-479C407,-448 413,-408 413,-372 413,-372 413,-372 413,-312 413,-273 407,-257 378,-232 374,-229 370,-226 366,-223'/><polygon fill='#59636e' stroke='#59636e' points='367,-221 360,-219 364,-225 367,-221'/></g><g class='node'><title>pack.installed</title><polygon fill='white' stroke='none' points='297,-43 297,-161 630,-161 630,-43 297,-43'/><polygon fill='none' stroke='#59636e' points='297,-43 297,-161 630,-161 630,-43 297,-43'/><polygon fill='#d6e8fb' stroke='none' points='298,-145 298,-160 629,-160 629,-145 298,-145'/><text x='431' y='-150' font-weight='bold' font-size='12' fill='#1f2328'>installed</text><g><a xlink:href='#pack.installed%3Aassessed%5BfilesChanged%5D'><polygon fill='white' stroke='none' points='298,-131 298,-145 493,-145 493,-131 298,-131'/><text x='298' y='-133' font-size='12' fill='#1f2328'> assessed [filesChanged] </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BfilesChanged%5D'><polygon fill='white' stroke='none' points='493,-131 493,-145 629,-145 629,-131 493,-131'/><text x='493' y='-133' font-size='12' fill='#59636e'> → unavailable </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5Bdisabled%5D'><polygon fill='white' stroke='none' points='298,-116 298,-131 493,-131 493,-116 298,-116'/><text x='298' y='-119' font-size='12' fill='#1f2328'>   [disabled] </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5Bdisabled%5D'><polygon fill='white' stroke='none' points='493,-116 493,-131 629,-131 629,-116 493,-116'/><text x='493' y='-119' font-size='12' fill='#59636e'> → disabled </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BgrantMissing%5D'><polygon fill='white' stroke='none' points='298,-102 298,-116 493,-116 493,-102 298,-102'/><text x='298' y='-104' font-size='12' fill='#1f2328'>   [grantMissing] </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BgrantMissing%5D'><polygon fill='white' stroke='none' points='493,-102 493,-116 629,-116 629,-102 493,-102'/><text x='493' y='-104' font-size='12' fill='#59636e'> → unavailable </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BbindingMissing%5D'><polygon fill='white' stroke='none' points='298,-88 298,-102 493,-102 493,-88 298,-88'/><text x='298' y='-90' font-size='12' fill='#1f2328'>   [bindingMissing] </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BbindingMissing%5D'><polygon fill='white' stroke='none' points='493,-88 493,-102 629,-102 629,-88 493,-88'/><text x='493' y='-90' font-size='12' fill='#59636e'> → unavailable </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BprogramMissing%5D'><polygon fill='white' stroke='none' points='298,-73 298,-88 493,-88 493,-73 298,-73'/><text x='298' y='-76' font-size='12' fill='#1f2328'>   [programMissing] </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BprogramMissing%5D'><polygon fill='white' stroke='none' points='493,-73 493,-88 629,-88 629,-73 493,-73'/><text x='493' y='-76' font-size='12' fill='#59636e'> → unavailable </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BsandboxMissing%5D'><polygon fill='white' stroke='none' points='298,-59 298,-73 493,-73 493,-59 298,-59'/><text x='298' y='-61' font-size='12' fill='#1f2328'>   [sandboxMissing] </text></a></g><g><a xlink:href='#pack.installed%3Aassessed%5BsandboxMissing%5D'><polygon fill='white' stroke='none' points='493,-59 493,-73 629,-73 629,-59 493,-59'/><text x='493' y='-61' font-size='12' fill='#59636e'> → unavailable </text></a></g><g><a xlink:href='#pack.installed%3Aassessed'><polygon fill='white' stroke='none' points='298,-44 298,-59 493,-59 493,-44 298,-44'/><text x='298' y='-47' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#pack.installed%3Aassessed'><polygon fill='white' stroke='none' points='493,-44 493,-59 629,-59 629,-44 493,-44'/><text x='493' y='-47' font-size='12' fill='#59636e'> → available </text></a></g></g><g class='edge'><title>pack.requested&#45;&gt;pack.installed</title><path fill='none' stroke='#59636e' d='M428,-479C447,-449 464,-410 464,-372 464,-372 464,-372 464,-253 464,-226 464,-195 464,-169'/><polygon fill='#59636e' stroke='#59636e' points='466,-169 464,-162 461,-169 466,-169'/></g><g class='node'><title>pack.refused</title><path fill='none' stroke='#59636e' d='M364,-382C364,-382 312,-382 312,-382 308,-382 305,-378 305,-375 305,-375 305,-367 305,-367 305,-363 308,-360 312,-360 312,-360 364,-360 364,-360 367,-360 371,-363 371,-367 371,-367 371,-375 371,-375 371,-378 367,-382 364,-382'/><path fill='none' stroke='#59636e' d='M365,-386C365,-386 311,-386 311,-386 306,-386 301,-381 301,-376 301,-376 301,-366 301,-366 301,-361 306,-356 311,-356 311,-356 365,-356 365,-356 370,-356 375,-361 375,-366 375,-366 375,-376 375,-376 375,-381 370,-386 365,-386'/><text text-anchor='middle' x='338' y='-367' font-size='12' fill='#1f2328'>refused</text></g><g class='edge'><title>pack.requested&#45;&gt;pack.refused</title><path fill='none' stroke='#59636e' d='M370,-479C361,-450 351,-416 345,-394'/><polygon fill='#59636e' stroke='#59636e' points='347,-394 343,-388 342,-395 347,-394'/></g><g class='node'><title>pack.linted</title><polygon fill='white' stroke='none' points='0,-348 0,-393 276,-393 276,-348 0,-348'/><polygon fill='none' stroke='#59636e' points='0,-348 0,-393 276,-393 276,-348 0,-348'/><polygon fill='#d6e8fb' stroke='none' points='1,-378 1,-392 275,-392 275,-378 1,-378'/><text x='116' y='-383' font-weight='bold' font-size='12' fill='#1f2328'>linted</text><g><a xlink:href='#pack.linted%3Aalways%5BwidensReads%5D'><polygon fill='white' stroke='none' points='1,-364 1,-378 123,-378 123,-364 1,-364'/><text x='1' y='-366' font-size='12' fill='#1f2328'> [widensReads] </text></a></g><g><a xlink:href='#pack.linted%3Aalways%5BwidensReads%5D'><polygon fill='white' stroke='none' points='123,-364 123,-378 275,-378 275,-364 123,-364'/><text x='123' y='-366' font-size='12' fill='#59636e'> → readsCompared </text></a></g><g><a xlink:href='#pack.linted%3Aalways'><polygon fill='white' stroke='none' points='1,-349 1,-364 123,-364 123,-349 1,-349'/><text x='1' y='-352' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#pack.linted%3Aalways'><polygon fill='white' stroke='none' points='123,-349 123,-364 275,-364 275,-349 123,-349'/><text x='123' y='-352' font-size='12' fill='#59636e'> → readsCompared </text></a></g></g><g class='edge'><title>pack.discovered&#45;&gt;pack.linted</title><path fill='none' stroke='#59636e' d='M174,-406C171,-404 169,-401 166,-399'/><polygon fill='#59636e' stroke='#59636e' points='168,-397 161,-394 165,-401 168,-397'/></g><g class='edge'><title>pack.discovered&#45;&gt;pack.refused</title><path fill='none' stroke='#59636e' d='M265,-406C276,-401 288,-395 299,-390'/><polygon fill='#59636e' stroke='#59636e' points='300,-392 306,-387 298,-388 300,-392'/></g><g class='node'><title>pack.readsCompared</title><polygon fill='white' stroke='none' points='39,-290 39,-335 329,-335 329,-290 39,-290'/><polygon fill='none' stroke='#59636e' points='39,-290 39,-335 329,-335 329,-290 39,-290'/><polygon fill='#d6e8fb' stroke='none' points='40,-320 40,-334 328,-334 328,-320 40,-320'/><text x='137' y='-324' font-weight='bold' font-size='12' fill='#1f2328'>readsCompared</text><g><a xlink:href='#pack.readsCompared%3Aalways%5BwidensWrites%5D'><polygon fill='white' stroke='none' points='40,-305 40,-320 169,-320 169,-305 40,-305'/><text x='40' y='-308' font-size='12' fill='#1f2328'> [widensWrites] </text></a></g><g><a xlink:href='#pack.readsCompared%3Aalways%5BwidensWrites%5D'><polygon fill='white' stroke='none' points='169,-305 169,-320 328,-320 328,-305 169,-305'/><text x='169' y='-308' font-size='12' fill='#59636e'> → writesCompared </text></a></g><g><a xlink:href='#pack.readsCompared%3Aalways'><polygon fill='white' stroke='none' points='40,-291 40,-305 169,-305 169,-291 40,-291'/><text x='40' y='-293' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#pack.readsCompared%3Aalways'><polygon fill='white' stroke='none' points='169,-291 169,-305 328,-305 328,-291 169,-291'/><text x='169' y='-293' font-size='12' fill='#59636e'> → writesCompared </text></a></g></g><g class='edge'><title>pack.linted&#45;&gt;pack.readsCompared</title><path fill='none' stroke='#59636e' d='M155,-348C157,-346 159,-344 161,-341'/><polygon fill='#59636e' stroke='#59636e' points='163,-343 165,-336 159,-340 163,-343'/></g><g class='node'><title>pack.writesCompared</title><polygon fill='white' stroke='none' points='118,-232 118,-277 365,-277 365,-232 118,-232'/><polygon fill='none' stroke='#59636e' points='118,-232 118,-277 365,-277 365,-232 118,-232'/><polygon fill='#d6e8fb' stroke='none' points='119,-262 119,-276 364,-276 364,-262 119,-262'/><text x='191' y='-266' font-weight='bold' font-size='12' fill='#1f2328'>writesCompared</text><g><a xlink:href='#pack.writesCompared%3Aalways%5BwidensTriggers%5D'><polygon fill='white' stroke='none' points='119,-247 119,-262 263,-262 263,-247 119,-247'/><text x='119' y='-250' font-size='12' fill='#1f2328'> [widensTriggers] </text></a></g><g><a xlink:href='#pack.writesCompared%3Aalways%5BwidensTriggers%5D'><polygon fill='white' stroke='none' points='263,-247 263,-262 364,-262 364,-247 263,-247'/><text x='263' y='-250' font-size='12' fill='#59636e'> → saving </text></a></g><g><a xlink:href='#pack.writesCompared%3Aalways'><polygon fill='white' stroke='none' points='119,-233 119,-247 263,-247 263,-233 119,-233'/><text x='119' y='-235' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#pack.writesCompared%3Aalways'><polygon fill='white' stroke='none' points='263,-233 263,-247 364,-247 364,-233 263,-233'/><text x='263' y='-235' font-size='12' fill='#59636e'> → saving </text></a></g></g><g class='edge'><title>pack.readsCompared&#45;&gt;pack.writesCompared</title><path fill='none' stroke='#59636e' d='M206,-290C209,-288 211,-285 214,-283'/><polygon fill='#59636e' stroke='#59636e' points='215,-285 219,-278 212,-281 215,-285'/></g><g class='edge'><title>pack.writesCompared&#45;&gt;pack.saving</title><path fill='none' stroke='#59636e' d='M243,-232C243,-230 243,-229 243,-227'/><polygon fill='#59636e' stroke='#59636e' points='245,-227 243,-220 240,-227 245,-227'/></g><g class='edge'><title>pack.saving&#45;&gt;pack.installed</title><path fill='none' stroke='#59636e' d='M295,-174C303,-171 311,-167 319,-164'/><polygon fill='#59636e' stroke='#59636e' points='320,-166 325,-161 318,-162 320,-166'/></g><g class='node'><title>pack.removed</title><path fill='none' stroke='#59636e' d='M261,-113C261,-113 209,-113 209,-113 205,-113 202,-109 202,-106 202,-106 202,-98 202,-98 202,-95 205,-91 209,-91 209,-91 261,-91 261,-91 264,-91 268,-95 268,-98 268,-98 268,-106 268,-106 268,-109 264,-113 261,-113'/><path fill='none' stroke='#59636e' d='M262,-117C262,-117 208,-117 208,-117 203,-117 198,-112 198,-107 198,-107 198,-97 198,-97 198,-92 203,-87 208,-87 208,-87 262,-87 262,-87 267,-87 272,-92 272,-97 272,-97 272,-107 272,-107 272,-112 267,-117 262,-117'/><text text-anchor='middle' x='235' y='-98' font-size='12' fill='#1f2328'>removed</text></g><g class='edge'><title>pack.saving&#45;&gt;pack.removed</title><path fill='none' stroke='#59636e' d='M242,-174C240,-159 238,-140 237,-126'/><polygon fill='#59636e' stroke='#59636e' points='240,-126 236,-119 235,-126 240,-126'/></g><g class='node'><title>pack.available</title><path fill='none' stroke='#59636e' d='M376,-26C376,-26 310,-26 310,-26 306,-26 302,-23 302,-19 302,-19 302,-11 302,-11 302,-8 306,-4 310,-4 310,-4 376,-4 376,-4 379,-4 383,-8 383,-11 383,-11 383,-19 383,-19 383,-23 379,-26 376,-26'/><path fill='none' stroke='#59636e' d='M377,-30C377,-30 309,-30 309,-30 303,-30 298,-25 298,-20 298,-20 298,-10 298,-10 298,-5 303,0 309,0 309,0 377,0 377,0 382,0 387,-5 387,-10 387,-10 387,-20 387,-20 387,-25 382,-30 377,-30'/><text text-anchor='middle' x='343' y='-12' font-size='12' fill='#1f2328'>available</text></g><g class='edge'><title>pack.installed&#45;&gt;pack.available</title><path fill='none' stroke='#59636e' d='M382,-44C378,-41 374,-38 371,-36'/><polygon fill='#59636e' stroke='#59636e' points='372,-34 365,-32 369,-38 372,-34'/></g><g class='node'><title>pack.unavailable</title><path fill='none' stroke='#59636e' d='M504,-26C504,-26 424,-26 424,-26 420,-26 416,-23 416,-19 416,-19 416,-11 416,-11 416,-8 420,-4 424,-4 424,-4 504,-4 504,-4 508,-4 511,-8 511,-11 511,-11 511,-19 511,-19 511,-23 508,-26 504,-26'/><path fill='none' stroke='#59636e' d='M505,-30C505,-30 422,-30 422,-30 417,-30 412,-25 412,-20 412,-20 412,-10 412,-10 412,-5 417,0 422,0 422,0 505,0 505,0 510,0 515,-5 515,-10 515,-10 515,-20 515,-20 515,-25 510,-30 505,-30'/><text text-anchor='middle' x='464' y='-12' font-size='12' fill='#1f2328'>unavailable</text></g><g class='edge'><title>pack.installed&#45;&gt;pack.unavailable</title><path fill='none' stroke='#59636e' d='M464,-44C464,-42 464,-41 464,-39'/><polygon fill='#59636e' stroke='#59636e' points='466,-39 464,-32 461,-39 466,-39'/></g><g class='node'><title>pack.disabled</title><path fill='none' stroke='#59636e' d='M610,-26C610,-26 551,-26 551,-26 548,-26 544,-23 544,-19 544,-19 544,-11 544,-11 544,-8 548,-4 551,-4 551,-4 610,-4 610,-4 614,-4 618,-8 618,-11 618,-11 618,-19 618,-19 618,-23 614,-26 610,-26'/><path fill='none' stroke='#59636e' d='M611,-30C611,-30 550,-30 550,-30 545,-30 540,-25 540,-20 540,-20 540,-10 540,-10 540,-5 545,0 550,0 550,0 611,0 611,0 617,0 622,-5 622,-10 622,-10 622,-20 622,-20 622,-25 617,-30 611,-30'/><text text-anchor='middle' x='581' y='-12' font-size='12' fill='#1f2328'>disabled</text></g><g class='edge'><title>pack.installed&#45;&gt;pack.disabled</title><path fill='none' stroke='#59636e' d='M543,-44C547,-41 551,-38 554,-36'/><polygon fill='#59636e' stroke='#59636e' points='555,-38 560,-32 552,-34 555,-38'/></g></g></svg>",
   "invocation": "<svg width='824' height='348' viewBox='0.00 0.00 824.00 348.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The invocation chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 337.64)'><title>invocation</title><polygon fill='white' stroke='none' points='-11,11 -11,-338 813,-338 813,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='384.63' cy='-322.52' rx='4.32' ry='4.32'/></g><g class='node'><title>invocation.resolving</title><polygon fill='white' stroke='none' points='218,-116 218,-305 551,-305 551,-116 218,-116'/><polygon fill='none' stroke='#59636e' points='218,-116 218,-305 551,-305 551,-116 218,-116'/><polygon fill='#d6e8fb' stroke='none' points='219,-290 219,-304 550,-304 550,-290 219,-290'/><text x='352' y='-294' font-weight='bold' font-size='12' fill='#1f2328'>resolving</text><g><a xlink:href='#invocation.resolving%3Aresolved%5BpackUnknown%5D'><polygon fill='white' stroke='none' points='219,-275 219,-290 421,-290 421,-275 219,-275'/><text x='219' y='-278' font-size='12' fill='#1f2328'> resolved [packUnknown] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BpackUnknown%5D'><polygon fill='white' stroke='none' points='421,-275 421,-290 550,-290 550,-275 421,-275'/><text x='421' y='-278' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BfilesChanged%5D'><polygon fill='white' stroke='none' points='219,-261 219,-275 421,-275 421,-261 219,-261'/><text x='219' y='-263' font-size='12' fill='#1f2328'>   [filesChanged] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BfilesChanged%5D'><polygon fill='white' stroke='none' points='421,-261 421,-275 550,-275 550,-261 421,-261'/><text x='421' y='-263' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5Bdisabled%5D'><polygon fill='white' stroke='none' points='219,-247 219,-261 421,-261 421,-247 219,-247'/><text x='219' y='-249' font-size='12' fill='#1f2328'>   [disabled] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5Bdisabled%5D'><polygon fill='white' stroke='none' points='421,-247 421,-261 550,-261 550,-247 421,-247'/><text x='421' y='-249' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BcommandUnknown%5D'><polygon fill='white' stroke='none' points='219,-232 219,-247 421,-247 421,-232 219,-232'/><text x='219' y='-235' font-size='12' fill='#1f2328'>   [commandUnknown] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BcommandUnknown%5D'><polygon fill='white' stroke='none' points='421,-232 421,-247 550,-247 550,-232 421,-232'/><text x='421' y='-235' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BinputInvalid%5D'><polygon fill='white' stroke='none' points='219,-218 219,-232 421,-232 421,-218 219,-218'/><text x='219' y='-220' font-size='12' fill='#1f2328'>   [inputInvalid] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BinputInvalid%5D'><polygon fill='white' stroke='none' points='421,-218 421,-232 550,-232 550,-218 421,-218'/><text x='421' y='-220' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BgrantMissing%5D'><polygon fill='white' stroke='none' points='219,-203 219,-218 421,-218 421,-203 219,-203'/><text x='219' y='-206' font-size='12' fill='#1f2328'>   [grantMissing] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BgrantMissing%5D'><polygon fill='white' stroke='none' points='421,-203 421,-218 550,-218 550,-203 421,-203'/><text x='421' y='-206' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BaudienceTooWide%5D'><polygon fill='white' stroke='none' points='219,-189 219,-203 421,-203 421,-189 219,-189'/><text x='219' y='-191' font-size='12' fill='#1f2328'>   [audienceTooWide] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BaudienceTooWide%5D'><polygon fill='white' stroke='none' points='421,-189 421,-203 550,-203 550,-189 421,-189'/><text x='421' y='-191' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BbindingMissing%5D'><polygon fill='white' stroke='none' points='219,-175 219,-189 421,-189 421,-175 219,-175'/><text x='219' y='-177' font-size='12' fill='#1f2328'>   [bindingMissing] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BbindingMissing%5D'><polygon fill='white' stroke='none' points='421,-175 421,-189 550,-189 550,-175 421,-175'/><text x='421' y='-177' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BprogramMissing%5D'><polygon fill='white' stroke='none' points='219,-160 219,-175 421,-175 421,-160 219,-160'/><text x='219' y='-163' font-size='12' fill='#1f2328'>   [programMissing] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BprogramMissing%5D'><polygon fill='white' stroke='none' points='421,-160 421,-175 550,-175 550,-160 421,-160'/><text x='421' y='-163' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BsandboxMissing%5D'><polygon fill='white' stroke='none' points='219,-146 219,-160 421,-160 421,-146 219,-146'/><text x='219' y='-148' font-size='12' fill='#1f2328'>   [sandboxMissing] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BsandboxMissing%5D'><polygon fill='white' stroke='none' points='421,-146 421,-160 550,-160 550,-146 421,-146'/><text x='421' y='-148' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BawaitsConfirmation%5D'><polygon fill='white' stroke='none' points='219,-131 219,-146 421,-146 421,-131 219,-131'/><text x='219' y='-134' font-size='12' fill='#1f2328'>   [awaitsConfirmation] </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved%5BawaitsConfirmation%5D'><polygon fill='white' stroke='none' points='421,-131 421,-146 550,-146 550,-131 421,-131'/><text x='421' y='-134' font-size='12' fill='#59636e'> → confirming </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved'><polygon fill='white' stroke='none' points='219,-117 219,-131 421,-131 421,-117 219,-117'/><text x='219' y='-119' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#invocation.resolving%3Aresolved'><polygon fill='white' stroke='none' points='421,-117 421,-131 550,-131 550,-117 421,-117'/><text x='421' y='-119' font-size='12' fill='#59636e'> → executing </text></a></g></g><g class='edge'><title>start&#45;&gt;invocation.resolving</title><path fill='none' stroke='#59636e' d='M385,-318C385,-317 385,-315 385,-313'/><polygon fill='#59636e' stroke='#59636e' points='387,-313 385,-306 382,-313 387,-313'/></g><g class='node'><title>invocation.confirming</title><polygon fill='white' stroke='none' points='0,-43 0,-103 369,-103 369,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-103 369,-103 369,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-88 1,-102 368,-102 368,-88 1,-88'/><text x='149' y='-92' font-weight='bold' font-size='12' fill='#1f2328'>confirming</text><g><a xlink:href='#invocation.confirming%3Aapproval.granted'><polygon fill='white' stroke='none' points='1,-73 1,-88 246,-88 246,-73 1,-73'/><text x='1' y='-76' font-size='12' fill='#1f2328'> approval.granted </text></a></g><g><a xlink:href='#invocation.confirming%3Aapproval.granted'><polygon fill='white' stroke='none' points='246,-73 246,-88 368,-88 368,-73 246,-73'/><text x='246' y='-76' font-size='12' fill='#59636e'> → resolving </text></a></g><g><a xlink:href='#invocation.confirming%3Aapproval.refused%5BnobodyToAsk%5D'><polygon fill='white' stroke='none' points='1,-59 1,-73 246,-73 246,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'> approval.refused [nobodyToAsk] </text></a></g><g><a xlink:href='#invocation.confirming%3Aapproval.refused%5BnobodyToAsk%5D'><polygon fill='white' stroke='none' points='246,-59 246,-73 368,-73 368,-59 246,-59'/><text x='246' y='-61' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.confirming%3Aapproval.refused'><polygon fill='white' stroke='none' points='1,-44 1,-59 246,-59 246,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#invocation.confirming%3Aapproval.refused'><polygon fill='white' stroke='none' points='246,-44 246,-59 368,-59 368,-44 246,-44'/><text x='246' y='-47' font-size='12' fill='#59636e'> → ended </text></a></g></g><g class='edge'><title>invocation.resolving&#45;&gt;invocation.confirming</title><path fill='none' stroke='#59636e' d='M238,-116C234,-113 230,-110 226,-108'/><polygon fill='#59636e' stroke='#59636e' points='227,-106 220,-104 225,-110 227,-106'/></g><g class='node'><title>invocation.executing</title><polygon fill='white' stroke='none' points='394,-51 394,-96 777,-96 777,-51 394,-51'/><polygon fill='none' stroke='#59636e' points='394,-51 394,-96 777,-96 777,-51 394,-51'/><polygon fill='#d6e8fb' stroke='none' points='395,-80 395,-95 776,-95 776,-80 395,-80'/><text x='553' y='-85' font-weight='bold' font-size='12' fill='#1f2328'>executing</text><g><a xlink:href='#invocation.executing%3Aadapter.finished%5BwriteInconclusive%5D'><polygon fill='white' stroke='none' points='395,-66 395,-80 683,-80 683,-66 395,-66'/><text x='395' y='-68' font-size='12' fill='#1f2328'> adapter.finished [writeInconclusive] </text></a></g><g><a xlink:href='#invocation.executing%3Aadapter.finished%5BwriteInconclusive%5D'><polygon fill='white' stroke='none' points='683,-66 683,-80 776,-80 776,-66 683,-66'/><text x='683' y='-68' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#invocation.executing%3Aadapter.finished'><polygon fill='white' stroke='none' points='395,-52 395,-66 683,-66 683,-52 395,-52'/><text x='395' y='-54' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#invocation.executing%3Aadapter.finished'><polygon fill='white' stroke='none' points='683,-52 683,-66 776,-66 776,-52 683,-52'/><text x='683' y='-54' font-size='12' fill='#59636e'> → ended </text></a></g></g><g class='edge'><title>invocation.resolving&#45;&gt;invocation.executing</title><path fill='none' stroke='#59636e' d='M523,-116C532,-111 540,-105 547,-100'/><polygon fill='#59636e' stroke='#59636e' points='548,-102 553,-96 545,-98 548,-102'/></g><g class='node'><title>invocation.ended</title><path fill='none' stroke='#59636e' d='M605,-26C605,-26 566,-26 566,-26 562,-26 559,-23 559,-19 559,-19 559,-11 559,-11 559,-8 562,-4 566,-4 566,-4 605,-4 605,-4 609,-4 613,-8 613,-11 613,-11 613,-19 613,-19 613,-23 609,-26 605,-26'/><path fill='none' stroke='#59636e' d='M607,-30C607,-30 565,-30 565,-30 560,-30 555,-25 555,-20 555,-20 555,-10 555,-10 555,-5 560,0 565,0 565,0 607,0 607,0 612,0 617,-5 617,-10 617,-10 617,-20 617,-20 617,-25 612,-30 607,-30'/><text text-anchor='middle' x='586' y='-12' font-size='12' fill='#1f2328'>ended</text></g><g class='edge'><title>invocation.resolving&#45;&gt;invocation.ended</title><path fill='none' stroke='#59636e' d='M551,-187C649,-169 760,-142 790,-103 806,-82 807,-63 790,-43 769,-19 678,-16 625,-16'/><polygon fill='#59636e' stroke='#59636e' points='625,-13 618,-16 625,-18 625,-13'/></g><g class='edge'><title>invocation.confirming&#45;&gt;invocation.resolving</title><path fill='none' stroke='#59636e' d='M235,-103C239,-106 244,-109 248,-112'/><polygon fill='#59636e' stroke='#59636e' points='247,-114 254,-115 249,-109 247,-114'/></g><g class='edge'><title>invocation.confirming&#45;&gt;invocation.ended</title><path fill='none' stroke='#59636e' d='M369,-45C373,-45 378,-44 382,-43 439,-35 505,-27 546,-21'/><polygon fill='#59636e' stroke='#59636e' points='546,-24 553,-20 545,-19 546,-24'/></g><g class='edge'><title>invocation.executing&#45;&gt;invocation.ended</title><path fill='none' stroke='#59636e' d='M586,-51C586,-47 586,-43 586,-39'/><polygon fill='#59636e' stroke='#59636e' points='588,-39 586,-32 583,-39 588,-39'/></g></g></svg>",
   "sense": "<svg width='500' height='407' viewBox='0.00 0.00 500.00 407.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The sense chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 395.84)'><title>sense</title><polygon fill='white' stroke='none' points='-11,11 -11,-396 489,-396 489,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='268.43' cy='-380.72' rx='4.32' ry='4.32'/></g><g class='node'><title>sense.resolving</title><polygon fill='white' stroke='none' points='120,-189 120,-363 417,-363 417,-189 120,-189'/><polygon fill='none' stroke='#59636e' points='120,-189 120,-363 417,-363 417,-189 120,-189'/><polygon fill='#d6e8fb' stroke='none' points='121,-348 121,-362 416,-362 416,-348 121,-348'/><text x='236' y='-353' font-weight='bold' font-size='12' fill='#1f2328'>resolving</text><g><a xlink:href='#sense.resolving%3Aresolved%5BpackUnknown%5D'><polygon fill='white' stroke='none' points='121,-334 121,-348 308,-348 308,-334 121,-334'/><text x='121' y='-336' font-size='12' fill='#1f2328'> resolved [packUnknown] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BpackUnknown%5D'><polygon fill='white' stroke='none' points='308,-334 308,-348 416,-348 416,-334 308,-334'/><text x='308' y='-336' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BfilesChanged%5D'><polygon fill='white' stroke='none' points='121,-319 121,-334 308,-334 308,-319 121,-319'/><text x='121' y='-322' font-size='12' fill='#1f2328'>   [filesChanged] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BfilesChanged%5D'><polygon fill='white' stroke='none' points='308,-319 308,-334 416,-334 416,-319 308,-319'/><text x='308' y='-322' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5Bdisabled%5D'><polygon fill='white' stroke='none' points='121,-305 121,-319 308,-319 308,-305 121,-305'/><text x='121' y='-307' font-size='12' fill='#1f2328'>   [disabled] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5Bdisabled%5D'><polygon fill='white' stroke='none' points='308,-305 308,-319 416,-319 416,-305 308,-305'/><text x='308' y='-307' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BtriggerUnknown%5D'><polygon fill='white' stroke='none' points='121,-290 121,-305 308,-305 308,-290 121,-290'/><text x='121' y='-293' font-size='12' fill='#1f2328'>   [triggerUnknown] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BtriggerUnknown%5D'><polygon fill='white' stroke='none' points='308,-290 308,-305 416,-305 416,-290 308,-290'/><text x='308' y='-293' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BgrantMissing%5D'><polygon fill='white' stroke='none' points='121,-276 121,-290 308,-290 308,-276 121,-276'/><text x='121' y='-278' font-size='12' fill='#1f2328'>   [grantMissing] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BgrantMissing%5D'><polygon fill='white' stroke='none' points='308,-276 308,-290 416,-290 416,-276 308,-276'/><text x='308' y='-278' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BbindingMissing%5D'><polygon fill='white' stroke='none' points='121,-262 121,-276 308,-276 308,-262 121,-262'/><text x='121' y='-264' font-size='12' fill='#1f2328'>   [bindingMissing] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BbindingMissing%5D'><polygon fill='white' stroke='none' points='308,-262 308,-276 416,-276 416,-262 308,-262'/><text x='308' y='-264' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BprogramMissing%5D'><polygon fill='white' stroke='none' points='121,-247 121,-262 308,-262 308,-247 121,-247'/><text x='121' y='-250' font-size='12' fill='#1f2328'>   [programMissing] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BprogramMissing%5D'><polygon fill='white' stroke='none' points='308,-247 308,-262 416,-262 416,-247 308,-247'/><text x='308' y='-250' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BsandboxMissing%5D'><polygon fill='white' stroke='none' points='121,-233 121,-247 308,-247 308,-233 121,-233'/><text x='121' y='-235' font-size='12' fill='#1f2328'>   [sandboxMissing] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5BsandboxMissing%5D'><polygon fill='white' stroke='none' points='308,-233 308,-247 416,-247 416,-233 308,-233'/><text x='308' y='-235' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5Bpolling%5D'><polygon fill='white' stroke='none' points='121,-218 121,-233 308,-233 308,-218 121,-218'/><text x='121' y='-221' font-size='12' fill='#1f2328'>   [polling] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5Bpolling%5D'><polygon fill='white' stroke='none' points='308,-218 308,-233 416,-233 416,-218 308,-218'/><text x='308' y='-221' font-size='12' fill='#59636e'> → polling </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5Bunsigned%5D'><polygon fill='white' stroke='none' points='121,-204 121,-218 308,-218 308,-204 121,-204'/><text x='121' y='-206' font-size='12' fill='#1f2328'>   [unsigned] </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved%5Bunsigned%5D'><polygon fill='white' stroke='none' points='308,-204 308,-218 416,-218 416,-204 308,-204'/><text x='308' y='-206' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved'><polygon fill='white' stroke='none' points='121,-190 121,-204 308,-204 308,-190 121,-190'/><text x='121' y='-192' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#sense.resolving%3Aresolved'><polygon fill='white' stroke='none' points='308,-190 308,-204 416,-204 416,-190 308,-190'/><text x='308' y='-192' font-size='12' fill='#59636e'> → sifting </text></a></g></g><g class='edge'><title>start&#45;&gt;sense.resolving</title><path fill='none' stroke='#59636e' d='M268,-376C268,-375 268,-373 268,-372'/><polygon fill='#59636e' stroke='#59636e' points='271,-372 268,-365 266,-372 271,-372'/></g><g class='node'><title>sense.polling</title><polygon fill='white' stroke='none' points='80,-130 80,-176 457,-176 457,-130 80,-130'/><polygon fill='none' stroke='#59636e' points='80,-130 80,-176 457,-176 457,-130 80,-130'/><polygon fill='#d6e8fb' stroke='none' points='81,-160 81,-175 456,-175 456,-160 81,-160'/><text x='243' y='-165' font-weight='bold' font-size='12' fill='#1f2328'>polling</text><g><a xlink:href='#sense.polling%3Aadapter.finished%5BsourceAnswered%5D'><polygon fill='white' stroke='none' points='81,-146 81,-160 348,-160 348,-146 81,-146'/><text x='81' y='-148' font-size='12' fill='#1f2328'> adapter.finished [sourceAnswered] </text></a></g><g><a xlink:href='#sense.polling%3Aadapter.finished%5BsourceAnswered%5D'><polygon fill='white' stroke='none' points='348,-146 348,-160 456,-160 456,-146 348,-146'/><text x='348' y='-148' font-size='12' fill='#59636e'> → sifting </text></a></g><g><a xlink:href='#sense.polling%3Aadapter.finished'><polygon fill='white' stroke='none' points='81,-131 81,-146 348,-146 348,-131 81,-131'/><text x='81' y='-134' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#sense.polling%3Aadapter.finished'><polygon fill='white' stroke='none' points='348,-131 348,-146 456,-146 456,-131 348,-131'/><text x='348' y='-134' font-size='12' fill='#59636e'> → ended </text></a></g></g><g class='edge'><title>sense.resolving&#45;&gt;sense.polling</title><path fill='none' stroke='#59636e' d='M268,-189C268,-187 268,-185 268,-184'/><polygon fill='#59636e' stroke='#59636e' points='271,-184 268,-177 266,-184 271,-184'/></g><g class='node'><title>sense.sifting</title><polygon fill='white' stroke='none' points='0,-43 0,-117 319,-117 319,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-117 319,-117 319,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-102 1,-116 318,-116 318,-102 1,-102'/><text x='134' y='-107' font-weight='bold' font-size='12' fill='#1f2328'>sifting</text><g><a xlink:href='#sense.sifting%3Aevent.offered%5BalreadySeen%5D'><polygon fill='white' stroke='none' points='1,-88 1,-102 224,-102 224,-88 1,-88'/><text x='1' y='-90' font-size='12' fill='#1f2328'> event.offered [alreadySeen] </text></a></g><g><a xlink:href='#sense.sifting%3Aevent.offered%5BalreadySeen%5D'><polygon fill='white' stroke='none' points='224,-88 224,-102 318,-102 318,-88 224,-88'/><text x='224' y='-90' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#sense.sifting%3Aevent.offered%5BinboxHasRoom%5D'><polygon fill='white' stroke='none' points='1,-73 1,-88 224,-88 224,-73 1,-73'/><text x='1' y='-76' font-size='12' fill='#1f2328'>   [inboxHasRoom] </text></a></g><g><a xlink:href='#sense.sifting%3Aevent.offered%5BinboxHasRoom%5D'><polygon fill='white' stroke='none' points='224,-73 224,-88 318,-88 318,-73 224,-73'/><text x='224' y='-76' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#sense.sifting%3Aevent.offered'><polygon fill='white' stroke='none' points='1,-59 1,-73 224,-73 224,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#sense.sifting%3Aevent.offered'><polygon fill='white' stroke='none' points='224,-59 224,-73 318,-73 318,-59 224,-59'/><text x='224' y='-61' font-size='12' fill='#59636e'> → ended </text></a></g><g><a xlink:href='#sense.sifting%3Aevents.exhausted'><polygon fill='white' stroke='none' points='1,-44 1,-59 224,-59 224,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'> events.exhausted </text></a></g><g><a xlink:href='#sense.sifting%3Aevents.exhausted'><polygon fill='white' stroke='none' points='224,-44 224,-59 318,-59 318,-44 224,-44'/><text x='224' y='-47' font-size='12' fill='#59636e'> → ended </text></a></g></g><g class='edge'><title>sense.resolving&#45;&gt;sense.sifting</title><path fill='none' stroke='#59636e' d='M120,-226C99,-213 80,-196 67,-176 57,-159 57,-148 67,-130 69,-128 70,-126 72,-124'/><polygon fill='#59636e' stroke='#59636e' points='74,-125 77,-118 70,-122 74,-125'/></g><g class='node'><title>sense.ended</title><path fill='none' stroke='#59636e' d='M376,-26C376,-26 337,-26 337,-26 333,-26 329,-23 329,-19 329,-19 329,-11 329,-11 329,-8 333,-4 337,-4 337,-4 376,-4 376,-4 380,-4 383,-8 383,-11 383,-11 383,-19 383,-19 383,-23 380,-26 376,-26'/><path fill='none' stroke='#59636e' d='M377,-30C377,-30 336,-30 336,-30 330,-30 325,-25 325,-20 325,-20 325,-10 325,-10 325,-5 330,0 336,0 336,0 377,0 377,0 382,0 387,-5 387,-10 387,-10 387,-20 387,-20 387,-25 382,-30 377,-30'/><text text-anchor='middle' x='356' y='-12' font-size='12' fill='#1f2328'>ended</text></g><g class='edge'><title>sense.resolving&#45;&gt;sense.ended</title><path fill='none' stroke='#59636e' d='M417,-226C438,-213 456,-196 469,-176 502,-123 431,-65 388,-35'/><polygon fill='#59636e' stroke='#59636e' points='389,-33 382,-32 386,-37 389,-33'/></g><g class='edge'><title>sense.polling&#45;&gt;sense.sifting</title><path fill='none' stroke='#59636e' d='M235,-130C231,-128 226,-125 222,-122'/><polygon fill='#59636e' stroke='#59636e' points='223,-120 216,-118 220,-124 223,-120'/></g><g class='edge'><title>sense.polling&#45;&gt;sense.ended</title><path fill='none' stroke='#59636e' d='M318,-130C323,-127 328,-122 331,-117 349,-95 354,-61 356,-39'/><polygon fill='#59636e' stroke='#59636e' points='358,-39 356,-32 353,-39 358,-39'/></g><g class='edge'><title>sense.sifting&#45;&gt;sense.ended</title><path fill='none' stroke='#59636e' d='M271,-43C288,-38 304,-33 317,-29'/><polygon fill='#59636e' stroke='#59636e' points='318,-31 324,-27 316,-26 318,-31'/></g></g></svg>",
   "task-call": "<svg width='268' height='132' viewBox='0.00 0.00 268.00 132.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The task-call chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 121.04)'><title>task&#45;call</title><polygon fill='white' stroke='none' points='-11,11 -11,-121 258,-121 258,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='123.42' cy='-105.92' rx='4.32' ry='4.32'/></g><g class='node'><title>task&#45;call.asked</title><polygon fill='white' stroke='none' points='0,-43 0,-89 247,-89 247,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-89 247,-89 247,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-73 1,-88 246,-88 246,-73 1,-73'/><text x='105' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>asked</text><g><a xlink:href='#task-call.asked%3Aalways%5BonlyReads%5D'><polygon fill='white' stroke='none' points='1,-59 1,-73 109,-73 109,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'> [onlyReads] </text></a></g><g><a xlink:href='#task-call.asked%3Aalways%5BonlyReads%5D'><polygon fill='white' stroke='none' points='109,-59 109,-73 246,-73 246,-59 109,-59'/><text x='109' y='-61' font-size='12' fill='#59636e'> → served </text></a></g><g><a xlink:href='#task-call.asked%3Aalways'><polygon fill='white' stroke='none' points='1,-44 1,-59 109,-59 109,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#task-call.asked%3Aalways'><polygon fill='white' stroke='none' points='109,-44 109,-59 246,-59 246,-44 109,-44'/><text x='109' y='-47' font-size='12' fill='#59636e'> → unsupported </text></a></g></g><g class='edge'><title>start&#45;&gt;task&#45;call.asked</title><path fill='none' stroke='#59636e' d='M123,-101C123,-100 123,-98 123,-97'/><polygon fill='#59636e' stroke='#59636e' points='126,-97 123,-90 121,-97 126,-97'/></g><g class='node'><title>task&#45;call.served</title><path fill='none' stroke='#59636e' d='M91,-26C91,-26 46,-26 46,-26 43,-26 39,-23 39,-19 39,-19 39,-11 39,-11 39,-8 43,-4 46,-4 46,-4 91,-4 91,-4 94,-4 98,-8 98,-11 98,-11 98,-19 98,-19 98,-23 94,-26 91,-26'/><path fill='none' stroke='#59636e' d='M92,-30C92,-30 45,-30 45,-30 40,-30 35,-25 35,-20 35,-20 35,-10 35,-10 35,-5 40,0 45,0 45,0 92,0 92,0 97,0 102,-5 102,-10 102,-10 102,-20 102,-20 102,-25 97,-30 92,-30'/><text text-anchor='middle' x='68' y='-12' font-size='12' fill='#1f2328'>served</text></g><g class='edge'><title>task&#45;call.asked&#45;&gt;task&#45;call.served</title><path fill='none' stroke='#59636e' d='M99,-43C96,-41 94,-39 91,-36'/><polygon fill='#59636e' stroke='#59636e' points='93,-35 86,-32 90,-38 93,-35'/></g><g class='node'><title>task&#45;call.unsupported</title><path fill='none' stroke='#59636e' d='M219,-26C219,-26 138,-26 138,-26 135,-26 131,-23 131,-19 131,-19 131,-11 131,-11 131,-8 135,-4 138,-4 138,-4 219,-4 219,-4 222,-4 226,-8 226,-11 226,-11 226,-19 226,-19 226,-23 222,-26 219,-26'/><path fill='none' stroke='#59636e' d='M220,-30C220,-30 137,-30 137,-30 132,-30 127,-25 127,-20 127,-20 127,-10 127,-10 127,-5 132,0 137,0 137,0 220,0 220,0 225,0 230,-5 230,-10 230,-10 230,-20 230,-20 230,-25 225,-30 220,-30'/><text text-anchor='middle' x='178' y='-12' font-size='12' fill='#1f2328'>unsupported</text></g><g class='edge'><title>task&#45;call.asked&#45;&gt;task&#45;call.unsupported</title><path fill='none' stroke='#59636e' d='M148,-43C150,-41 153,-39 156,-36'/><polygon fill='#59636e' stroke='#59636e' points='157,-38 161,-32 154,-35 157,-38'/></g></g></svg>",
   "notice": "<svg width='587' height='451' viewBox='0.00 0.00 587.00 451.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The notice chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 440.24)'><title>notice</title><polygon fill='white' stroke='none' points='-11,11 -11,-440 577,-440 577,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='431.62' cy='-425.12' rx='4.32' ry='4.32'/></g><g class='node'><title>notice.reported</title><polygon fill='white' stroke='none' points='297,-348 297,-408 566,-408 566,-348 297,-348'/><polygon fill='none' stroke='#59636e' points='297,-348 297,-408 566,-408 566,-348 297,-348'/><polygon fill='#d6e8fb' stroke='none' points='298,-392 298,-407 565,-407 565,-392 298,-392'/><text x='403' y='-397' font-weight='bold' font-size='12' fill='#1f2328'>reported</text><g><a xlink:href='#notice.reported%3Aalways%5BnothingMeasured%5D'><polygon fill='white' stroke='none' points='298,-378 298,-392 450,-392 450,-378 298,-378'/><text x='298' y='-380' font-size='12' fill='#1f2328'> [nothingMeasured] </text></a></g><g><a xlink:href='#notice.reported%3Aalways%5BnothingMeasured%5D'><polygon fill='white' stroke='none' points='450,-378 450,-392 565,-392 565,-378 450,-378'/><text x='450' y='-380' font-size='12' fill='#59636e'> → quiet </text></a></g><g><a xlink:href='#notice.reported%3Aalways%5BonlyObserving%5D'><polygon fill='white' stroke='none' points='298,-364 298,-378 450,-378 450,-364 298,-364'/><text x='298' y='-366' font-size='12' fill='#1f2328'> [onlyObserving] </text></a></g><g><a xlink:href='#notice.reported%3Aalways%5BonlyObserving%5D'><polygon fill='white' stroke='none' points='450,-364 450,-378 565,-378 565,-364 450,-364'/><text x='450' y='-366' font-size='12' fill='#59636e'> → measured </text></a></g><g><a xlink:href='#notice.reported%3Aalways'><polygon fill='white' stroke='none' points='298,-349 298,-364 450,-364 450,-349 298,-349'/><text x='298' y='-352' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#notice.reported%3Aalways'><polygon fill='white' stroke='none' points='450,-349 450,-364 565,-364 565,-349 450,-349'/><text x='450' y='-352' font-size='12' fill='#59636e'> → measured </text></a></g></g><g class='edge'><title>start&#45;&gt;notice.reported</title><path fill='none' stroke='#59636e' d='M432,-421C432,-419 432,-418 432,-416'/><polygon fill='#59636e' stroke='#59636e' points='434,-416 432,-409 429,-416 434,-416'/></g><g class='node'><title>notice.measured</title><polygon fill='white' stroke='none' points='223,-276 223,-335 477,-335 477,-276 223,-276'/><polygon fill='none' stroke='#59636e' points='223,-276 223,-335 477,-335 477,-276 223,-276'/><polygon fill='#d6e8fb' stroke='none' points='224,-320 224,-334 476,-334 476,-320 224,-320'/><text x='321' y='-324' font-weight='bold' font-size='12' fill='#1f2328'>measured</text><g><a xlink:href='#notice.measured%3Aalways%5Balerting%5D'><polygon fill='white' stroke='none' points='224,-305 224,-320 353,-320 353,-305 224,-305'/><text x='224' y='-308' font-size='12' fill='#1f2328'> [alerting] </text></a></g><g><a xlink:href='#notice.measured%3Aalways%5Balerting%5D'><polygon fill='white' stroke='none' points='353,-305 353,-320 476,-320 476,-305 353,-305'/><text x='353' y='-308' font-size='12' fill='#59636e'> → alerting </text></a></g><g><a xlink:href='#notice.measured%3Aalways%5BanswersAlert%5D'><polygon fill='white' stroke='none' points='224,-291 224,-305 353,-305 353,-291 224,-291'/><text x='224' y='-293' font-size='12' fill='#1f2328'> [answersAlert] </text></a></g><g><a xlink:href='#notice.measured%3Aalways%5BanswersAlert%5D'><polygon fill='white' stroke='none' points='353,-291 353,-305 476,-305 476,-291 353,-291'/><text x='353' y='-293' font-size='12' fill='#59636e'> → recovered </text></a></g><g><a xlink:href='#notice.measured%3Aalways'><polygon fill='white' stroke='none' points='224,-277 224,-291 353,-291 353,-277 224,-277'/><text x='224' y='-279' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#notice.measured%3Aalways'><polygon fill='white' stroke='none' points='353,-277 353,-291 476,-291 476,-277 353,-277'/><text x='353' y='-279' font-size='12' fill='#59636e'> → quiet </text></a></g></g><g class='edge'><title>notice.reported&#45;&gt;notice.measured</title><path fill='none' stroke='#59636e' d='M398,-348C395,-346 392,-343 389,-340'/><polygon fill='#59636e' stroke='#59636e' points='391,-339 384,-336 388,-343 391,-339'/></g><g class='node'><title>notice.quiet</title><path fill='none' stroke='#59636e' d='M355,-77C355,-77 316,-77 316,-77 312,-77 309,-73 309,-70 309,-70 309,-62 309,-62 309,-59 312,-55 316,-55 316,-55 355,-55 355,-55 359,-55 363,-59 363,-62 363,-62 363,-70 363,-70 363,-73 359,-77 355,-77'/><path fill='none' stroke='#59636e' d='M356,-81C356,-81 315,-81 315,-81 310,-81 305,-76 305,-71 305,-71 305,-61 305,-61 305,-56 310,-51 315,-51 315,-51 356,-51 356,-51 362,-51 367,-56 367,-61 367,-61 367,-71 367,-71 367,-76 362,-81 356,-81'/><text text-anchor='middle' x='336' y='-62' font-size='12' fill='#1f2328'>quiet</text></g><g class='edge'><title>notice.reported&#45;&gt;notice.quiet</title><path fill='none' stroke='#59636e' d='M480,-348C484,-344 487,-340 490,-335 516,-283 514,-257 490,-203 465,-149 408,-108 371,-86'/><polygon fill='#59636e' stroke='#59636e' points='372,-84 365,-82 370,-88 372,-84'/></g><g class='node'><title>notice.alerting</title><polygon fill='white' stroke='none' points='51,-203 51,-263 312,-263 312,-203 51,-203'/><polygon fill='none' stroke='#59636e' points='51,-203 51,-263 312,-263 312,-203 51,-203'/><polygon fill='#d6e8fb' stroke='none' points='52,-247 52,-262 311,-262 311,-247 52,-247'/><text x='153' y='-252' font-weight='bold' font-size='12' fill='#1f2328'>alerting</text><g><a xlink:href='#notice.alerting%3Aalways%5BsaysSomethingNew%5D'><polygon fill='white' stroke='none' points='52,-233 52,-247 210,-247 210,-233 52,-233'/><text x='52' y='-235' font-size='12' fill='#1f2328'> [saysSomethingNew] </text></a></g><g><a xlink:href='#notice.alerting%3Aalways%5BsaysSomethingNew%5D'><polygon fill='white' stroke='none' points='210,-233 210,-247 311,-247 311,-233 210,-233'/><text x='210' y='-235' font-size='12' fill='#59636e'> → raised </text></a></g><g><a xlink:href='#notice.alerting%3Aalways%5BcooledDown%5D'><polygon fill='white' stroke='none' points='52,-218 52,-233 210,-233 210,-218 52,-218'/><text x='52' y='-221' font-size='12' fill='#1f2328'> [cooledDown] </text></a></g><g><a xlink:href='#notice.alerting%3Aalways%5BcooledDown%5D'><polygon fill='white' stroke='none' points='210,-218 210,-233 311,-233 311,-218 210,-218'/><text x='210' y='-221' font-size='12' fill='#59636e'> → raised </text></a></g><g><a xlink:href='#notice.alerting%3Aalways'><polygon fill='white' stroke='none' points='52,-204 52,-218 210,-218 210,-204 52,-204'/><text x='52' y='-206' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#notice.alerting%3Aalways'><polygon fill='white' stroke='none' points='210,-204 210,-218 311,-218 311,-204 210,-204'/><text x='210' y='-206' font-size='12' fill='#59636e'> → quiet </text></a></g></g><g class='edge'><title>notice.measured&#45;&gt;notice.alerting</title><path fill='none' stroke='#59636e' d='M281,-276C274,-272 266,-269 258,-266'/><polygon fill='#59636e' stroke='#59636e' points='259,-264 251,-263 257,-268 259,-264'/></g><g class='edge'><title>notice.measured&#45;&gt;notice.quiet</title><path fill='none' stroke='#59636e' d='M348,-276C345,-228 340,-133 337,-90'/><polygon fill='#59636e' stroke='#59636e' points='339,-90 337,-83 335,-90 339,-90'/></g><g class='node'><title>notice.recovered</title><path fill='none' stroke='#59636e' d='M466,-244C466,-244 400,-244 400,-244 396,-244 392,-240 392,-237 392,-237 392,-229 392,-229 392,-225 396,-222 400,-222 400,-222 466,-222 466,-222 469,-222 473,-225 473,-229 473,-229 473,-237 473,-237 473,-240 469,-244 466,-244'/><path fill='none' stroke='#59636e' d='M467,-248C467,-248 398,-248 398,-248 393,-248 388,-243 388,-238 388,-238 388,-228 388,-228 388,-223 393,-218 398,-218 398,-218 467,-218 467,-218 472,-218 477,-223 477,-228 477,-228 477,-238 477,-238 477,-243 472,-248 467,-248'/><text text-anchor='middle' x='433' y='-229' font-size='12' fill='#1f2328'>recovered</text></g><g class='edge'><title>notice.measured&#45;&gt;notice.recovered</title><path fill='none' stroke='#59636e' d='M383,-276C392,-268 401,-260 409,-254'/><polygon fill='#59636e' stroke='#59636e' points='411,-256 415,-249 408,-252 411,-256'/></g><g class='node'><title>notice.raised</title><polygon fill='white' stroke='none' points='0,-102 0,-190 261,-190 261,-102 0,-102'/><polygon fill='none' stroke='#59636e' points='0,-102 0,-190 261,-190 261,-102 0,-102'/><polygon fill='#d6e8fb' stroke='none' points='1,-175 1,-189 260,-189 260,-175 1,-175'/><text x='109' y='-179' font-weight='bold' font-size='12' fill='#1f2328'>raised</text><g><a xlink:href='#notice.raised%3Aalways%5BonlyObserving%5D'><polygon fill='white' stroke='none' points='1,-160 1,-175 145,-175 145,-160 1,-160'/><text x='1' y='-163' font-size='12' fill='#1f2328'> [onlyObserving] </text></a></g><g><a xlink:href='#notice.raised%3Aalways%5BonlyObserving%5D'><polygon fill='white' stroke='none' points='145,-160 145,-175 260,-175 260,-160 145,-160'/><text x='145' y='-163' font-size='12' fill='#59636e'> → observed </text></a></g><g><a xlink:href='#notice.raised%3Aalways%5BbreakerTripped%5D'><polygon fill='white' stroke='none' points='1,-146 1,-160 145,-160 145,-146 1,-146'/><text x='1' y='-148' font-size='12' fill='#1f2328'> [breakerTripped] </text></a></g><g><a xlink:href='#notice.raised%3Aalways%5BbreakerTripped%5D'><polygon fill='white' stroke='none' points='145,-146 145,-160 260,-160 260,-146 145,-146'/><text x='145' y='-148' font-size='12' fill='#59636e'> → quiet </text></a></g><g><a xlink:href='#notice.raised%3Aalways%5BwindowFull%5D'><polygon fill='white' stroke='none' points='1,-131 1,-146 145,-146 145,-131 1,-131'/><text x='1' y='-134' font-size='12' fill='#1f2328'> [windowFull] </text></a></g><g><a xlink:href='#notice.raised%3Aalways%5BwindowFull%5D'><polygon fill='white' stroke='none' points='145,-131 145,-146 260,-146 260,-131 145,-131'/><text x='145' y='-134' font-size='12' fill='#59636e'> → noticed </text></a></g><g><a xlink:href='#notice.raised%3Aalways%5Bbreached%5D'><polygon fill='white' stroke='none' points='1,-117 1,-131 145,-131 145,-117 1,-117'/><text x='1' y='-119' font-size='12' fill='#1f2328'> [breached] </text></a></g><g><a xlink:href='#notice.raised%3Aalways%5Bbreached%5D'><polygon fill='white' stroke='none' points='145,-117 145,-131 260,-131 260,-117 145,-117'/><text x='145' y='-119' font-size='12' fill='#59636e'> → noticed </text></a></g><g><a xlink:href='#notice.raised%3Aalways'><polygon fill='white' stroke='none' points='1,-103 1,-117 145,-117 145,-103 1,-103'/><text x='1' y='-105' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#notice.raised%3Aalways'><polygon fill='white' stroke='none' points='145,-103 145,-117 260,-117 260,-103 145,-103'/><text x='145' y='-105' font-size='12' fill='#59636e'> → noticed </text></a></g></g><g class='edge'><title>notice.alerting&#45;&gt;notice.raised</title><path fill='none' stroke='#59636e' d='M164,-203C163,-201 162,-199 161,-197'/><polygon fill='#59636e' stroke='#59636e' points='163,-196 157,-191 159,-198 163,-196'/></g><g class='edge'><title>notice.alerting&#45;&gt;notice.quiet</title><path fill='none' stroke='#59636e' d='M257,-203C263,-199 269,-195 274,-190 303,-162 321,-117 329,-90'/><polygon fill='#59636e' stroke='#59636e' points='332,-90 331,-83 327,-89 332,-90'/></g><g class='node'><title>notice.observed</title><polygon fill='white' stroke='none' points='4,-43 4,-89 215,-89 215,-43 4,-43'/><polygon fill='none' stroke='#59636e' points='4,-43 4,-89 215,-89 215,-43 4,-43'/><polygon fill='#d6e8fb' stroke='none' points='5,-73 5,-88 214,-88 214,-73 5,-73'/><text x='81' y='-78' font-weight='bold' font-size='12' fill='#1f2328'>observed</text><g><a xlink:href='#notice.observed%3Aalways%5Bbreached%5D'><polygon fill='white' stroke='none' points='5,-59 5,-73 106,-73 106,-59 5,-59'/><text x='5' y='-61' font-size='12' fill='#1f2328'> [breached] </text></a></g><g><a xlink:href='#notice.observed%3Aalways%5Bbreached%5D'><polygon fill='white' stroke='none' points='106,-59 106,-73 214,-73 214,-59 106,-59'/><text x='106' y='-61' font-size='12' fill='#59636e'> → noticed </text></a></g><g><a xlink:href='#notice.observed%3Aalways'><polygon fill='white' stroke='none' points='5,-44 5,-59 106,-59 106,-44 5,-44'/><text x='5' y='-47' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#notice.observed%3Aalways'><polygon fill='white' stroke='none' points='106,-44 106,-59 214,-59 214,-44 106,-44'/><text x='106' y='-47' font-size='12' fill='#59636e'> → noticed </text></a></g></g><g class='edge'><title>notice.raised&#45;&gt;notice.observed</title><path fill='none' stroke='#59636e' d='M119,-102C119,-100 118,-98 118,-96'/><polygon fill='#59636e' stroke='#59636e' points='120,-96 116,-90 115,-97 120,-96'/></g><g class='node'><title>notice.noticed</title><path fill='none' stroke='#59636e' d='M206,-26C206,-26 155,-26 155,-26 151,-26 147,-23 147,-19 147,-19 147,-11 147,-11 147,-8 151,-4 155,-4 155,-4 206,-4 206,-4 210,-4 214,-8 214,-11 214,-11 214,-19 214,-19 214,-23 210,-26 206,-26'/><path fill='none' stroke='#59636e' d='M208,-30C208,-30 154,-30 154,-30 148,-30 143,-25 143,-20 143,-20 143,-10 143,-10 143,-5 148,0 154,0 154,0 208,0 208,0 213,0 218,-5 218,-10 218,-10 218,-20 218,-20 218,-25 213,-30 208,-30'/><text text-anchor='middle' x='181' y='-12' font-size='12' fill='#1f2328'>noticed</text></g><g class='edge'><title>notice.raised&#45;&gt;notice.noticed</title><path fill='none' stroke='#59636e' d='M218,-102C222,-98 225,-93 228,-89 238,-71 238,-61 228,-43 226,-41 224,-38 222,-36'/><polygon fill='#59636e' stroke='#59636e' points='224,-34 217,-32 221,-38 224,-34'/></g><g class='edge'><title>notice.raised&#45;&gt;notice.quiet</title><path fill='none' stroke='#59636e' d='M244,-102C263,-95 281,-88 297,-82'/><polygon fill='#59636e' stroke='#59636e' points='297,-84 303,-79 296,-80 297,-84'/></g><g class='edge'><title>notice.observed&#45;&gt;notice.noticed</title><path fill='none' stroke='#59636e' d='M141,-43C145,-41 149,-38 153,-35'/><polygon fill='#59636e' stroke='#59636e' points='154,-38 158,-32 151,-34 154,-38'/></g></g></svg>",
   "episode": "<svg width='543' height='305' viewBox='0.00 0.00 543.00 305.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The episode chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 294.44)'><title>episode</title><polygon fill='white' stroke='none' points='-11,11 -11,-294 532,-294 532,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='353.04' cy='-279.32' rx='4.32' ry='4.32'/></g><g class='node'><title>episode.due</title><polygon fill='white' stroke='none' points='237,-217 237,-262 469,-262 469,-217 237,-217'/><polygon fill='none' stroke='#59636e' points='237,-217 237,-262 469,-262 469,-217 237,-217'/><polygon fill='#d6e8fb' stroke='none' points='238,-247 238,-261 468,-261 468,-247 238,-247'/><text x='342' y='-251' font-weight='bold' font-size='12' fill='#1f2328'>due</text><g><a xlink:href='#episode.due%3Aalways%5BnothingToDo%5D'><polygon fill='white' stroke='none' points='238,-232 238,-247 360,-247 360,-232 238,-232'/><text x='238' y='-235' font-size='12' fill='#1f2328'> [nothingToDo] </text></a></g><g><a xlink:href='#episode.due%3Aalways%5BnothingToDo%5D'><polygon fill='white' stroke='none' points='360,-232 360,-247 468,-247 468,-232 360,-232'/><text x='360' y='-235' font-size='12' fill='#59636e'> → idle </text></a></g><g><a xlink:href='#episode.due%3Aalways'><polygon fill='white' stroke='none' points='238,-218 238,-232 360,-232 360,-218 238,-218'/><text x='238' y='-220' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#episode.due%3Aalways'><polygon fill='white' stroke='none' points='360,-218 360,-232 468,-232 468,-218 360,-218'/><text x='360' y='-220' font-size='12' fill='#59636e'> → working </text></a></g></g><g class='edge'><title>start&#45;&gt;episode.due</title><path fill='none' stroke='#59636e' d='M353,-275C353,-273 353,-272 353,-270'/><polygon fill='#59636e' stroke='#59636e' points='355,-270 353,-263 351,-270 355,-270'/></g><g class='node'><title>episode.working</title><polygon fill='white' stroke='none' points='0,-43 0,-204 434,-204 434,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-204 434,-204 434,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-188 1,-203 433,-203 433,-188 1,-188'/><text x='192' y='-193' font-weight='bold' font-size='12' fill='#1f2328'>working</text><g><a xlink:href='#episode.working%3Arule.proposed%5BhasCandidate%5D'><polygon fill='white' stroke='none' points='1,-174 1,-188 311,-188 311,-174 1,-174'/><text x='1' y='-176' font-size='12' fill='#1f2328'> rule.proposed [hasCandidate] </text></a></g><g><a xlink:href='#episode.working%3Arule.proposed%5BhasCandidate%5D'><polygon fill='white' stroke='none' points='311,-174 311,-188 433,-188 433,-174 311,-174'/><text x='311' y='-176' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#episode.working%3Arule.proposed%5BalreadySaid%5D'><polygon fill='white' stroke='none' points='1,-160 1,-174 311,-174 311,-160 1,-160'/><text x='1' y='-162' font-size='12' fill='#1f2328'>   [alreadySaid] </text></a></g><g><a xlink:href='#episode.working%3Arule.proposed%5BalreadySaid%5D'><polygon fill='white' stroke='none' points='311,-160 311,-174 433,-174 433,-160 311,-160'/><text x='311' y='-162' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#episode.working%3Arule.proposed'><polygon fill='white' stroke='none' points='1,-145 1,-160 311,-160 311,-145 1,-145'/><text x='1' y='-148' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#episode.working%3Arule.proposed'><polygon fill='white' stroke='none' points='311,-145 311,-160 433,-160 433,-145 311,-145'/><text x='311' y='-148' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#episode.working%3Anotice.acknowledged%5BnamesOwnCandidate%5D'><polygon fill='white' stroke='none' points='1,-131 1,-145 311,-145 311,-131 1,-131'/><text x='1' y='-133' font-size='12' fill='#1f2328'> notice.acknowledged [namesOwnCandidate] </text></a></g><g><a xlink:href='#episode.working%3Anotice.acknowledged%5BnamesOwnCandidate%5D'><polygon fill='white' stroke='none' points='311,-131 311,-145 433,-145 433,-131 311,-131'/><text x='311' y='-133' font-size='12' fill='#59636e'> → resolved </text></a></g><g><a xlink:href='#episode.working%3Anotice.acknowledged'><polygon fill='white' stroke='none' points='1,-116 1,-131 311,-131 311,-116 1,-116'/><text x='1' y='-119' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#episode.working%3Anotice.acknowledged'><polygon fill='white' stroke='none' points='311,-116 311,-131 433,-131 433,-116 311,-116'/><text x='311' y='-119' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#episode.working%3Anotice.resolved%5BhasCandidate%5D'><polygon fill='white' stroke='none' points='1,-102 1,-116 311,-116 311,-102 1,-102'/><text x='1' y='-104' font-size='12' fill='#1f2328'> notice.resolved [hasCandidate] </text></a></g><g><a xlink:href='#episode.working%3Anotice.resolved%5BhasCandidate%5D'><polygon fill='white' stroke='none' points='311,-102 311,-116 433,-116 433,-102 311,-102'/><text x='311' y='-104' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#episode.working%3Anotice.resolved%5BwellFounded%5D'><polygon fill='white' stroke='none' points='1,-88 1,-102 311,-102 311,-88 1,-88'/><text x='1' y='-90' font-size='12' fill='#1f2328'>   [wellFounded] </text></a></g><g><a xlink:href='#episode.working%3Anotice.resolved%5BwellFounded%5D'><polygon fill='white' stroke='none' points='311,-88 311,-102 433,-102 433,-88 311,-88'/><text x='311' y='-90' font-size='12' fill='#59636e'> → resolved </text></a></g><g><a xlink:href='#episode.working%3Anotice.resolved'><polygon fill='white' stroke='none' points='1,-73 1,-88 311,-88 311,-73 1,-73'/><text x='1' y='-76' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#episode.working%3Anotice.resolved'><polygon fill='white' stroke='none' points='311,-73 311,-88 433,-88 433,-73 311,-73'/><text x='311' y='-76' font-size='12' fill='#59636e'> stays </text></a></g><g><a xlink:href='#episode.working%3Aagent.ended%5BlastAttempt%5D'><polygon fill='white' stroke='none' points='1,-59 1,-73 311,-73 311,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'> agent.ended [lastAttempt] </text></a></g><g><a xlink:href='#episode.working%3Aagent.ended%5BlastAttempt%5D'><polygon fill='white' stroke='none' points='311,-59 311,-73 433,-73 433,-59 311,-59'/><text x='311' y='-61' font-size='12' fill='#59636e'> → abandoned </text></a></g><g><a xlink:href='#episode.working%3Aagent.ended'><polygon fill='white' stroke='none' points='1,-44 1,-59 311,-59 311,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#episode.working%3Aagent.ended'><polygon fill='white' stroke='none' points='311,-44 311,-59 433,-59 433,-44 311,-44'/><text x='311' y='-47' font-size='12' fill='#59636e'> → postponed </text></a></g></g><g class='edge'><title>episode.due&#45;&gt;episode.working</title><path fill='none' stroke='#59636e' d='M327,-217C325,-215 321,-212 318,-209'/><polygon fill='#59636e' stroke='#59636e' points='320,-207 313,-205 317,-211 320,-207'/></g><g class='node'><title>episode.idle</title><path fill='none' stroke='#59636e' d='M510,-135C510,-135 471,-135 471,-135 467,-135 463,-131 463,-127 463,-127 463,-120 463,-120 463,-116 467,-112 471,-112 471,-112 510,-112 510,-112 513,-112 517,-116 517,-120 517,-120 517,-127 517,-127 517,-131 513,-135 510,-135'/><path fill='none' stroke='#59636e' d='M511,-139C511,-139 469,-139 469,-139 464,-139 459,-134 459,-129 459,-129 459,-119 459,-119 459,-113 464,-108 469,-108 469,-108 511,-108 511,-108 516,-108 521,-113 521,-119 521,-119 521,-129 521,-129 521,-134 516,-139 511,-139'/><text text-anchor='middle' x='490' y='-120' font-size='12' fill='#1f2328'>idle</text></g><g class='edge'><title>episode.due&#45;&gt;episode.idle</title><path fill='none' stroke='#59636e' d='M428,-217C435,-213 441,-209 447,-204 465,-189 476,-164 483,-147'/><polygon fill='#59636e' stroke='#59636e' points='485,-148 485,-141 480,-146 485,-148'/></g><g class='node'><title>episode.resolved</title><path fill='none' stroke='#59636e' d='M136,-26C136,-26 78,-26 78,-26 74,-26 70,-23 70,-19 70,-19 70,-11 70,-11 70,-8 74,-4 78,-4 78,-4 136,-4 136,-4 140,-4 144,-8 144,-11 144,-11 144,-19 144,-19 144,-23 140,-26 136,-26'/><path fill='none' stroke='#59636e' d='M138,-30C138,-30 76,-30 76,-30 71,-30 66,-25 66,-20 66,-20 66,-10 66,-10 66,-5 71,0 76,0 76,0 138,0 138,0 143,0 148,-5 148,-10 148,-10 148,-20 148,-20 148,-25 143,-30 138,-30'/><text text-anchor='middle' x='107' y='-12' font-size='12' fill='#1f2328'>resolved</text></g><g class='edge'><title>episode.working&#45;&gt;episode.resolved</title><path fill='none' stroke='#59636e' d='M135,-44C133,-41 130,-39 128,-37'/><polygon fill='#59636e' stroke='#59636e' points='130,-35 123,-32 127,-39 130,-35'/></g><g class='node'><title>episode.postponed</title><path fill='none' stroke='#59636e' d='M250,-26C250,-26 184,-26 184,-26 180,-26 177,-23 177,-19 177,-19 177,-11 177,-11 177,-8 180,-4 184,-4 184,-4 250,-4 250,-4 254,-4 257,-8 257,-11 257,-11 257,-19 257,-19 257,-23 254,-26 250,-26'/><path fill='none' stroke='#59636e' d='M251,-30C251,-30 183,-30 183,-30 178,-30 173,-25 173,-20 173,-20 173,-10 173,-10 173,-5 178,0 183,0 183,0 251,0 251,0 256,0 261,-5 261,-10 261,-10 261,-20 261,-20 261,-25 256,-30 251,-30'/><text text-anchor='middle' x='217' y='-12' font-size='12' fill='#1f2328'>postponed</text></g><g class='edge'><title>episode.working&#45;&gt;episode.postponed</title><path fill='none' stroke='#59636e' d='M217,-44C217,-42 217,-41 217,-39'/><polygon fill='#59636e' stroke='#59636e' points='219,-39 217,-32 215,-39 219,-39'/></g><g class='node'><title>episode.abandoned</title><path fill='none' stroke='#59636e' d='M364,-26C364,-26 298,-26 298,-26 294,-26 291,-23 291,-19 291,-19 291,-11 291,-11 291,-8 294,-4 298,-4 298,-4 364,-4 364,-4 368,-4 371,-8 371,-11 371,-11 371,-19 371,-19 371,-23 368,-26 364,-26'/><path fill='none' stroke='#59636e' d='M365,-30C365,-30 297,-30 297,-30 292,-30 287,-25 287,-20 287,-20 287,-10 287,-10 287,-5 292,0 297,0 297,0 365,0 365,0 370,0 375,-5 375,-10 375,-10 375,-20 375,-20 375,-25 370,-30 365,-30'/><text text-anchor='middle' x='331' y='-12' font-size='12' fill='#1f2328'>abandoned</text></g><g class='edge'><title>episode.working&#45;&gt;episode.abandoned</title><path fill='none' stroke='#59636e' d='M302,-44C304,-41 307,-39 309,-37'/><polygon fill='#59636e' stroke='#59636e' points='311,-38 314,-32 307,-35 311,-38'/></g></g></svg>",
   "rule": "<svg width='668' height='320' viewBox='0.00 0.00 668.00 320.00' xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'><title>The rule chart</title><g class='graph' transform='scale(1 1) rotate(0) translate(10.8 309.44)'><title>rule</title><polygon fill='white' stroke='none' points='-11,11 -11,-309 657,-309 657,11 -11,11'/><g class='node'><title>start</title><ellipse fill='#1f2328' stroke='#1f2328' cx='358.83' cy='-294.32' rx='4.32' ry='4.32'/></g><g class='node'><title>rule.candidate</title><polygon fill='white' stroke='none' points='228,-203 228,-277 489,-277 489,-203 228,-203'/><polygon fill='none' stroke='#59636e' points='228,-203 228,-277 489,-277 489,-203 228,-203'/><polygon fill='#d6e8fb' stroke='none' points='229,-262 229,-276 488,-276 488,-262 229,-262'/><text x='326' y='-266' font-weight='bold' font-size='12' fill='#1f2328'>candidate</text><g><a xlink:href='#rule.candidate%3Aalways%5BonlyObserving%5D'><polygon fill='white' stroke='none' points='229,-247 229,-262 366,-262 366,-247 229,-247'/><text x='229' y='-250' font-size='12' fill='#1f2328'> [onlyObserving] </text></a></g><g><a xlink:href='#rule.candidate%3Aalways%5BonlyObserving%5D'><polygon fill='white' stroke='none' points='366,-247 366,-262 488,-262 488,-247 366,-247'/><text x='366' y='-250' font-size='12' fill='#59636e'> → untouched </text></a></g><g><a xlink:href='#rule.candidate%3Aalways%5BnoReplayLeft%5D'><polygon fill='white' stroke='none' points='229,-233 229,-247 366,-247 366,-233 229,-233'/><text x='229' y='-235' font-size='12' fill='#1f2328'> [noReplayLeft] </text></a></g><g><a xlink:href='#rule.candidate%3Aalways%5BnoReplayLeft%5D'><polygon fill='white' stroke='none' points='366,-233 366,-247 488,-247 488,-233 366,-233'/><text x='366' y='-235' font-size='12' fill='#59636e'> → trial </text></a></g><g><a xlink:href='#rule.candidate%3Aalways%5BoutOfTime%5D'><polygon fill='white' stroke='none' points='229,-218 229,-233 366,-233 366,-218 229,-218'/><text x='229' y='-221' font-size='12' fill='#1f2328'> [outOfTime] </text></a></g><g><a xlink:href='#rule.candidate%3Aalways%5BoutOfTime%5D'><polygon fill='white' stroke='none' points='366,-218 366,-233 488,-233 488,-218 366,-218'/><text x='366' y='-221' font-size='12' fill='#59636e'> → trial </text></a></g><g><a xlink:href='#rule.candidate%3Aalways'><polygon fill='white' stroke='none' points='229,-204 229,-218 366,-218 366,-204 229,-204'/><text x='229' y='-206' font-size='12' fill='#1f2328'> else </text></a></g><g><a xlink:href='#rule.candidate%3Aalways'><polygon fill='white' stroke='none' points='366,-204 366,-218 488,-218 488,-204 366,-204'/><text x='366' y='-206' font-size='12' fill='#59636e'> → replaying </text></a></g></g><g class='edge'><title>start&#45;&gt;rule.candidate</title><path fill='none' stroke='#59636e' d='M359,-290C359,-288 359,-287 359,-285'/><polygon fill='#59636e' stroke='#59636e' points='361,-285 359,-278 356,-285 361,-285'/></g><g class='node'><title>rule.replaying</title><polygon fill='white' stroke='none' points='185,-116 185,-190 533,-190 533,-116 185,-116'/><polygon fill='none' stroke='#59636e' points='185,-116 185,-190 533,-190 533,-116 185,-116'/><polygon fill='#d6e8fb' stroke='none' points='186,-175 186,-189 532,-189 532,-175 186,-175'/><text x='326' y='-179' font-weight='bold' font-size='12' fill='#1f2328'>replaying</text><g><a xlink:href='#rule.replaying%3Areplayed%5BmadeSomethingWorse%5D'><polygon fill='white' stroke='none' points='186,-160 186,-175 424,-175 424,-160 186,-160'/><text x='186' y='-163' font-size='12' fill='#1f2328'> replayed [madeSomethingWorse] </text></a></g><g><a xlink:href='#rule.replaying%3Areplayed%5BmadeSomethingWorse%5D'><polygon fill='white' stroke='none' points='424,-160 424,-175 532,-175 532,-160 424,-160'/><text x='424' y='-163' font-size='12' fill='#59636e'> → retired </text></a></g><g><a xlink:href='#rule.replaying%3Areplayed%5BmendedAFailure%5D'><polygon fill='white' stroke='none' points='186,-146 186,-160 424,-160 424,-146 186,-146'/><text x='186' y='-148' font-size='12' fill='#1f2328'>   [mendedAFailure] </text></a></g><g><a xlink:href='#rule.replaying%3Areplayed%5BmendedAFailure%5D'><polygon fill='white' stroke='none' points='424,-146 424,-160 532,-160 532,-146 424,-146'/><text x='424' y='-148' font-size='12' fill='#59636e'> → active </text></a></g><g><a xlink:href='#rule.replaying%3Areplayed%5BfailureWasJudged%5D'><polygon fill='white' stroke='none' points='186,-131 186,-146 424,-146 424,-131 186,-131'/><text x='186' y='-134' font-size='12' fill='#1f2328'>   [failureWasJudged] </text></a></g><g><a xlink:href='#rule.replaying%3Areplayed%5BfailureWasJudged%5D'><polygon fill='white' stroke='none' points='424,-131 424,-146 532,-146 532,-131 424,-131'/><text x='424' y='-134' font-size='12' fill='#59636e'> → retired </text></a></g><g><a xlink:href='#rule.replaying%3Areplayed'><polygon fill='white' stroke='none' points='186,-117 186,-131 424,-131 424,-117 186,-117'/><text x='186' y='-119' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#rule.replaying%3Areplayed'><polygon fill='white' stroke='none' points='424,-117 424,-131 532,-131 532,-117 424,-117'/><text x='424' y='-119' font-size='12' fill='#59636e'> → trial </text></a></g></g><g class='edge'><title>rule.candidate&#45;&gt;rule.replaying</title><path fill='none' stroke='#59636e' d='M359,-203C359,-202 359,-200 359,-198'/><polygon fill='#59636e' stroke='#59636e' points='361,-198 359,-191 356,-198 361,-198'/></g><g class='node'><title>rule.trial</title><polygon fill='white' stroke='none' points='0,-43 0,-103 312,-103 312,-43 0,-43'/><polygon fill='none' stroke='#59636e' points='0,-43 0,-103 312,-103 312,-43 0,-43'/><polygon fill='#d6e8fb' stroke='none' points='1,-88 1,-102 311,-102 311,-88 1,-88'/><text x='138' y='-92' font-weight='bold' font-size='12' fill='#1f2328'>trial</text><g><a xlink:href='#rule.trial%3Atallied%5BtooFewSessions%5D'><polygon fill='white' stroke='none' points='1,-73 1,-88 203,-88 203,-73 1,-73'/><text x='1' y='-76' font-size='12' fill='#1f2328'> tallied [tooFewSessions] </text></a></g><g><a xlink:href='#rule.trial%3Atallied%5BtooFewSessions%5D'><polygon fill='white' stroke='none' points='203,-73 203,-88 311,-88 311,-73 203,-73'/><text x='203' y='-76' font-size='12' fill='#59636e'> → pending </text></a></g><g><a xlink:href='#rule.trial%3Atallied%5BdidBetter%5D'><polygon fill='white' stroke='none' points='1,-59 1,-73 203,-73 203,-59 1,-59'/><text x='1' y='-61' font-size='12' fill='#1f2328'>   [didBetter] </text></a></g><g><a xlink:href='#rule.trial%3Atallied%5BdidBetter%5D'><polygon fill='white' stroke='none' points='203,-59 203,-73 311,-73 311,-59 203,-59'/><text x='203' y='-61' font-size='12' fill='#59636e'> → active </text></a></g><g><a xlink:href='#rule.trial%3Atallied'><polygon fill='white' stroke='none' points='1,-44 1,-59 203,-59 203,-44 1,-44'/><text x='1' y='-47' font-size='12' fill='#1f2328'>   else </text></a></g><g><a xlink:href='#rule.trial%3Atallied'><polygon fill='white' stroke='none' points='203,-44 203,-59 311,-59 311,-44 203,-44'/><text x='203' y='-47' font-size='12' fill='#59636e'> → retired </text></a></g></g><g class='edge'><title>rule.candidate&#45;&gt;rule.trial</title><path fill='none' stroke='#59636e' d='M229,-215C203,-208 182,-200 173,-190 154,-169 151,-136 151,-111'/><polygon fill='#59636e' stroke='#59636e' points='154,-111 152,-104 149,-111 154,-111'/></g><g class='node'><title>rule.untouched</title><path fill='none' stroke='#59636e' d='M635,-164C635,-164 569,-164 569,-164 565,-164 561,-160 561,-157 561,-157 561,-149 561,-149 561,-146 565,-142 569,-142 569,-142 635,-142 635,-142 639,-142 642,-146 642,-149 642,-149 642,-157 642,-157 642,-160 639,-164 635,-164'/><path fill='none' stroke='#59636e' d='M636,-168C636,-168 568,-168 568,-168 562,-168 557,-163 557,-158 557,-158 557,-148 557,-148 557,-143 562,-138 568,-138 568,-138 636,-138 636,-138 641,-138 646,-143 646,-148 646,-148 646,-158 646,-158 646,-163 641,-168 636,-168'/><text text-anchor='middle' x='602' y='-149' font-size='12' fill='#1f2328'>untouched</text></g><g class='edge'><title>rule.candidate&#45;&gt;rule.untouched</title><path fill='none' stroke='#59636e' d='M489,-210C508,-204 527,-198 545,-190 555,-186 566,-179 575,-173'/><polygon fill='#59636e' stroke='#59636e' points='576,-175 581,-169 574,-171 576,-175'/></g><g class='edge'><title>rule.replaying&#45;&gt;rule.trial</title><path fill='none' stroke='#59636e' d='M265,-116C256,-113 247,-109 239,-106'/><polygon fill='#59636e' stroke='#59636e' points='240,-104 232,-104 238,-108 240,-104'/></g><g class='node'><title>rule.active</title><path fill='none' stroke='#59636e' d='M410,-26C410,-26 366,-26 366,-26 362,-26 358,-23 358,-19 358,-19 358,-11 358,-11 358,-8 362,-4 366,-4 366,-4 410,-4 410,-4 414,-4 417,-8 417,-11 417,-11 417,-19 417,-19 417,-23 414,-26 410,-26'/><path fill='none' stroke='#59636e' d='M411,-30C411,-30 364,-30 364,-30 359,-30 354,-25 354,-20 354,-20 354,-10 354,-10 354,-5 359,0 364,0 364,0 411,0 411,0 416,0 421,-5 421,-10 421,-10 421,-20 421,-20 421,-25 416,-30 411,-30'/><text text-anchor='middle' x='388' y='-12' font-size='12' fill='#1f2328'>active</text></g><g class='edge'><title>rule.replaying&#45;&gt;rule.active</title><path fill='none' stroke='#59636e' d='M366,-116C372,-92 379,-60 383,-39'/><polygon fill='#59636e' stroke='#59636e' points='385,-39 384,-32 381,-38 385,-39'/></g><g class='node'><title>rule.retired</title><path fill='none' stroke='#59636e' d='M306,-26C306,-26 254,-26 254,-26 250,-26 247,-23 247,-19 247,-19 247,-11 247,-11 247,-8 250,-4 254,-4 254,-4 306,-4 306,-4 309,-4 313,-8 313,-11 313,-11 313,-19 313,-19 313,-23 309,-26 306,-26'/><path fill='none' stroke='#59636e' d='M307,-30C307,-30 253,-30 253,-30 248,-30 243,-25 243,-20 243,-20 243,-10 243,-10 243,-5 248,0 253,0 253,0 307,0 307,0 312,0 317,-5 317,-10 317,-10 317,-20 317,-20 317,-25 312,-30 307,-30'/><text text-anchor='middle' x='280' y='-12' font-size='12' fill='#1f2328'>retired</text></g><g class='edge'><title>rule.replaying&#45;&gt;rule.retired</title><path fill='none' stroke='#59636e' d='M354,-116C349,-93 340,-64 324,-43 322,-41 319,-38 317,-36'/><polygon fill='#59636e' stroke='#59636e' points='318,-34 311,-32 315,-38 318,-34'/></g><g class='edge'><title>rule.trial&#45;&gt;rule.active</title><path fill='none' stroke='#59636e' d='M276,-43C294,-39 312,-35 330,-30 335,-29 340,-28 346,-27'/><polygon fill='#59636e' stroke='#59636e' points='346,-29 352,-25 345,-24 346,-29'/></g><g class='edge'><title>rule.trial&#45;&gt;rule.retired</title><path fill='none' stroke='#59636e' d='M219,-44C226,-40 233,-37 240,-34'/><polygon fill='#59636e' stroke='#59636e' points='241,-37 246,-31 239,-32 241,-37'/></g><g class='node'><title>rule.pending</title><path fill='none' stroke='#59636e' d='M182,-26C182,-26 130,-26 130,-26 126,-26 123,-23 123,-19 123,-19 123,-11 123,-11 123,-8 126,-4 130,-4 130,-4 182,-4 182,-4 185,-4 189,-8 189,-11 189,-11 189,-19 189,-19 189,-23 185,-26 182,-26'/><path fill='none' stroke='#59636e' d='M183,-30C183,-30 129,-30 129,-30 124,-30 119,-25 119,-20 119,-20 119,-10 119,-10 119,-5 124,0 129,0 129,0 183,0 183,0 188,0 193,-5 193,-10 193,-10 193,-20 193,-20 193,-25 188,-30 183,-30'/><text text-anchor='middle' x='156' y='-12' font-size='12' fill='#1f2328'>pending</text></g><g class='edge'><title>rule.trial&#45;&gt;rule.pending</title><path fill='none' stroke='#59636e' d='M156,-44C156,-42 156,-41 156,-39'/><polygon fill='#59636e' stroke='#59636e' points='158,-39 156,-32 153,-39 158,-39'/></g></g></svg>"
  },
  "sources": {
   "loop.admitting:always[ceilingIsZero]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 71,
    "text": "{ guard: 'ceilingIsZero', target: 'stopped', actions: 'refuseZeroCeiling', meta: cite('BUDGET-2') },"
   },
   "loop.admitting:always[costCeilingUnpriced]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 72,
    "text": "{ guard: 'costCeilingUnpriced', target: 'stopped', actions: 'refuseUnpriced', meta: cite('BUDGET-6'), }"
   },
   "loop.admitting:always[toolsAreFaulty]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 78,
    "text": "{ guard: 'toolsAreFaulty', target: 'stopped', actions: 'refuseTools', meta: cite('ANSWER-5', 'VERB-5'), }"
   },
   "loop.admitting:always[hooksAreFaulty]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 84,
    "text": "{ guard: 'hooksAreFaulty', target: 'stopped', actions: 'refuseHooks', meta: cite('HOOK-1') },"
   },
   "loop.admitting:always[memoriesAreFaulty]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 85,
    "text": "{ guard: 'memoriesAreFaulty', target: 'stopped', actions: 'refuseMemories', meta: cite('MEMORY-4') },"
   },
   "loop.admitting:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 86,
    "text": "{ target: 'running', actions: 'announceStart', meta: cite('LOOP-1', 'EVENT-1') },"
   },
   "loop.running:cancel": {
    "file": "spec/loop/charts/loop.ts",
    "line": 92,
    "text": "cancel: { target: 'closing', actions: ['stopCancelled', 'abort', 'haltCalls'], meta: cite('CANCEL-1', 'CANCEL-2', 'CANCEL-3', 'CANCEL-4', 'DELEGATE-8'), }"
   },
   "loop.running:deadline": {
    "file": "spec/loop/charts/loop.ts",
    "line": 97,
    "text": "deadline: { target: 'closing', actions: ['stopAtDeadline', 'abort', 'haltCalls'], meta: cite('BUDGET-8', 'CANCEL-4'), }"
   },
   "loop.running:steer": {
    "file": "spec/loop/charts/loop.ts",
    "line": 102,
    "text": "steer: { actions: 'noteMessage', meta: cite('STEER-1', 'STEER-2', 'STEER-3') },"
   },
   "loop.running:turn.spent": {
    "file": "spec/loop/charts/loop.ts",
    "line": 103,
    "text": "'turn.spent': { actions: ['addSpend', 'announceSpend'], meta: cite('USAGE-1', 'USAGE-2', 'USAGE-3', 'USAGE-4'), }"
   },
   "loop.running.ready:always[turnCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 112,
    "text": "{ guard: 'turnCeilingReached', target: '#closing', actions: 'stopAtTurns', meta: cite('BUDGET-1'), }"
   },
   "loop.running.ready:always[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 118,
    "text": "{ guard: 'messageWaits', actions: ['takeMessages', 'startAfresh'], meta: cite('STEER-1') },"
   },
   "loop.running.ready:always[justCompacted]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 119,
    "text": "{ guard: 'justCompacted', target: 'asking', meta: cite('COMPACT-6') },"
   },
   "loop.running.ready:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 120,
    "text": "{ target: 'measuring', meta: cite('COMPACT-1') },"
   },
   "loop.running.measuring:history.measured[contextIsFull]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 127,
    "text": "{ guard: 'contextIsFull', target: 'compacting', actions: 'startCompaction', meta: cite('COMPACT-1'), }"
   },
   "loop.running.measuring:history.measured": {
    "file": "spec/loop/charts/loop.ts",
    "line": 133,
    "text": "{ target: 'asking', meta: cite('LOOP-1') },"
   },
   "loop.running.compacting:summary.started": {
    "file": "spec/loop/charts/loop.ts",
    "line": 139,
    "text": "'summary.started': { actions: 'countTurn', meta: cite('COMPACT-4') },"
   },
   "loop.running.compacting:compaction.done[overflowed]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 141,
    "text": "{ guard: 'overflowed', target: 'cutting', meta: cite('RECOVER-2') },"
   },
   "loop.running.compacting:compaction.done": {
    "file": "spec/loop/charts/loop.ts",
    "line": 142,
    "text": "{ target: 'weighing', actions: 'noteCompaction', meta: cite('COMPACT-4', 'COMPACT-6') },"
   },
   "loop.running.overflowed:history.measured": {
    "file": "spec/loop/charts/loop.ts",
    "line": 150,
    "text": "'history.measured': { target: 'compacting', actions: ['noteOverflow', 'startOverflowCompaction'], meta: cite('RECOVER-1'), }"
   },
   "loop.running.cutting:history.cut[isShorter]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 161,
    "text": "{ guard: 'isShorter', target: 'weighing', actions: 'noteCompaction', meta: cite('RECOVER-1') },"
   },
   "loop.running.cutting:history.cut": {
    "file": "spec/loop/charts/loop.ts",
    "line": 162,
    "text": "{ target: '#closing', actions: 'stopOverflowed', meta: cite('RECOVER-3') },"
   },
   "loop.running.asking:request.replied[repeatsAgain]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 170,
    "text": "{ guard: 'repeatsAgain', target: 'weighing', actions: ['noteReply', 'countRepeat'], meta: cite('RECOVER-8'), }"
   },
   "loop.running.asking:request.replied": {
    "file": "spec/loop/charts/loop.ts",
    "line": 176,
    "text": "{ target: 'weighing', actions: ['noteReply', 'forgetRepeats'], meta: cite('LOOP-1') },"
   },
   "loop.running.asking:request.failed[firstOverflow]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 179,
    "text": "{ guard: 'firstOverflow', target: 'overflowed', meta: cite('RECOVER-1', 'RECOVER-3') },"
   },
   "loop.running.asking:request.failed": {
    "file": "spec/loop/charts/loop.ts",
    "line": 180,
    "text": "{ target: '#closing', actions: 'stopFailed', meta: cite('LOOP-11') },"
   },
   "loop.running.weighing:always[costUnobservable]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 187,
    "text": "{ guard: 'costUnobservable', target: '#closing', actions: 'stopCostUnknown', meta: cite('BUDGET-7'), }"
   },
   "loop.running.weighing:always[inputUnobservable]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 193,
    "text": "{ guard: 'inputUnobservable', target: '#closing', actions: 'stopInputUnknown', meta: cite('BUDGET-4'), }"
   },
   "loop.running.weighing:always[outputUnobservable]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 199,
    "text": "{ guard: 'outputUnobservable', target: '#closing', actions: 'stopOutputUnknown', meta: cite('BUDGET-4'), }"
   },
   "loop.running.weighing:always[costCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 205,
    "text": "{ guard: 'costCeilingReached', target: '#closing', actions: 'stopAtCost', meta: cite('BUDGET-5'), }"
   },
   "loop.running.weighing:always[inputCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 211,
    "text": "{ guard: 'inputCeilingReached', target: '#closing', actions: 'stopAtInput', meta: cite('BUDGET-3'), }"
   },
   "loop.running.weighing:always[outputCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 217,
    "text": "{ guard: 'outputCeilingReached', target: '#closing', actions: 'stopAtOutput', meta: cite('BUDGET-3'), }"
   },
   "loop.running.weighing:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 223,
    "text": "{ target: 'reading', meta: cite('BUDGET-3', 'BUDGET-5') },"
   },
   "loop.running.reading:always[modelRefused]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 229,
    "text": "{ guard: 'modelRefused', target: '#closing', actions: 'stopRefusal', meta: cite('LOOP-13', 'LOOP-15'), }"
   },
   "loop.running.reading:always[repeatCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 235,
    "text": "{ guard: 'repeatCeilingReached', target: '#closing', actions: 'stopNoProgress', meta: cite('RECOVER-7'), }"
   },
   "loop.running.reading:always[callsWereCut]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 241,
    "text": "{ guard: 'callsWereCut', target: 'ready', actions: ['failTruncatedCalls', 'dropReply'], meta: cite('LOOP-5', 'LOOP-14'), }"
   },
   "loop.running.reading:always[textWasCut]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 247,
    "text": "{ guard: 'textWasCut', target: '#closing', actions: 'stopIncomplete', meta: cite('LOOP-6', 'LOOP-15'), }"
   },
   "loop.running.reading:always[hasCalls]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 253,
    "text": "{ guard: 'hasCalls', target: 'calling', actions: ['startBatch', 'openBatch', 'dropReply'], meta: cite('LOOP-2'), }"
   },
   "loop.running.reading:always[modelIsDone]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 259,
    "text": "{ guard: 'modelIsDone', target: 'concluding', actions: 'dropReply', meta: cite('LOOP-1') },"
   },
   "loop.running.reading:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 260,
    "text": "{ target: 'ready', actions: 'dropReply', meta: cite('LOOP-4', 'LOOP-17') },"
   },
   "loop.running.calling:batch.done[noticeIsDue]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 266,
    "text": "{ guard: 'noticeIsDue', target: 'weighing', actions: ['closeBatch', 'tellOfRepeats'], meta: cite('RECOVER-6'), }"
   },
   "loop.running.calling:batch.done": {
    "file": "spec/loop/charts/loop.ts",
    "line": 272,
    "text": "{ target: 'weighing', actions: 'closeBatch', meta: cite('LOOP-4') },"
   },
   "loop.running.calling:budget.wanted": {
    "file": "spec/loop/charts/loop.ts",
    "line": 274,
    "text": "'budget.wanted': { actions: 'tellWhatIsLeft', meta: cite('DELEGATE-5') },"
   },
   "loop.running.calling:child.asked": {
    "file": "spec/loop/charts/loop.ts",
    "line": 275,
    "text": "'child.asked': { actions: 'countTurn', meta: cite('DELEGATE-6') },"
   },
   "loop.running.calling:child.spent": {
    "file": "spec/loop/charts/loop.ts",
    "line": 276,
    "text": "'child.spent': { actions: 'addSpend', meta: cite('DELEGATE-6') },"
   },
   "loop.running.calling:call.deferred": {
    "file": "spec/loop/charts/loop.ts",
    "line": 277,
    "text": "'call.deferred': { target: 'suspended', actions: 'suspend', meta: cite('APPROVAL-7') },"
   },
   "loop.running.suspended:resume[setupChanged]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 284,
    "text": "{ guard: 'setupChanged', target: '#closing', actions: ['refuseResumption', 'haltCalls'], meta: cite('APPROVAL-9'), }"
   },
   "loop.running.suspended:resume": {
    "file": "spec/loop/charts/loop.ts",
    "line": 290,
    "text": "{ target: 'calling', actions: 'relayDecision', meta: cite('APPROVAL-8') },"
   },
   "loop.running.concluding:always[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 296,
    "text": "{ guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },"
   },
   "loop.running.concluding:always[answerMissingAgain]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 297,
    "text": "{ guard: 'answerMissingAgain', target: '#closing', actions: 'stopUnstructured', meta: cite('ANSWER-3'), }"
   },
   "loop.running.concluding:always[answerMissing]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 303,
    "text": "{ guard: 'answerMissing', target: 'ready', actions: ['nudge', 'noteNudge'], meta: cite('ANSWER-3'), }"
   },
   "loop.running.concluding:always[hasStopHooks]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 309,
    "text": "{ guard: 'hasStopHooks', target: 'consulting', meta: cite('HOOK-7') },"
   },
   "loop.running.concluding:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 310,
    "text": "{ target: '#closing', actions: 'stopCompleted', meta: cite('LOOP-1', 'ANSWER-1') },"
   },
   "loop.running.consulting:hooks.proceeded[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 317,
    "text": "{ guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },"
   },
   "loop.running.consulting:hooks.proceeded": {
    "file": "spec/loop/charts/loop.ts",
    "line": 318,
    "text": "{ target: '#closing', actions: 'stopCompleted', meta: cite('HOOK-7') },"
   },
   "loop.running.consulting:hooks.failed[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 321,
    "text": "{ guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },"
   },
   "loop.running.consulting:hooks.failed": {
    "file": "spec/loop/charts/loop.ts",
    "line": 322,
    "text": "{ target: '#closing', actions: 'stopCompleted', meta: cite('HOOK-10') },"
   },
   "loop.running.consulting:hooks.blocked[continuationsSpent]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 325,
    "text": "{ guard: 'continuationsSpent', target: '#closing', actions: 'stopExhausted', meta: cite('HOOK-9'), }"
   },
   "loop.running.consulting:hooks.blocked": {
    "file": "spec/loop/charts/loop.ts",
    "line": 331,
    "text": "{ target: 'ready', actions: ['relayStopHook', 'withdrawAnswer'], meta: cite('HOOK-8', 'HOOK-11'), }"
   },
   "loop.closing:always[hasCalls]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 345,
    "text": "{ guard: 'hasCalls', actions: ['skipCalls', 'dropReply'], meta: cite('LOOP-7', 'FOLLOW-2') },"
   },
   "loop.closing:always[batchIsClosed]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 346,
    "text": "{ guard: 'batchIsClosed', target: 'stopped', meta: cite('LOOP-9') },"
   },
   "loop.closing:batch.done": {
    "file": "spec/loop/charts/loop.ts",
    "line": 348,
    "text": "on: { 'batch.done': { actions: 'closeBatch', meta: cite('LOOP-7', 'FOLLOW-2') } },"
   },
   "request.sending:model.replied": {
    "file": "spec/loop/charts/request.ts",
    "line": 97,
    "text": "'model.replied': { target: 'replied', meta: cite('LOOP-1', 'USAGE-1') },"
   },
   "request.sending:model.failed[retriesSpent]": {
    "file": "spec/loop/charts/request.ts",
    "line": 99,
    "text": "{ guard: 'retriesSpent', target: 'failed', meta: cite('RETRY-3') },"
   },
   "request.sending:model.failed[providerAsksForRetry]": {
    "file": "spec/loop/charts/request.ts",
    "line": 100,
    "text": "{ guard: 'providerAsksForRetry', target: 'waiting', actions: ['backOff', 'countRetry'], meta: cite('RETRY-20'), }"
   },
   "request.sending:model.failed[providerForbidsRetry]": {
    "file": "spec/loop/charts/request.ts",
    "line": 106,
    "text": "{ guard: 'providerForbidsRetry', target: 'failed', meta: cite('RETRY-20') },"
   },
   "request.sending:model.failed[failureIsTransient]": {
    "file": "spec/loop/charts/request.ts",
    "line": 107,
    "text": "{ guard: 'failureIsTransient', target: 'waiting', actions: ['backOff', 'countRetry'], meta: cite('RETRY-1', 'RETRY-4', 'RETRY-5', 'RETRY-7'), }"
   },
   "request.sending:model.failed": {
    "file": "spec/loop/charts/request.ts",
    "line": 113,
    "text": "{ target: 'failed', meta: cite('RETRY-2', 'RETRY-6') },"
   },
   "request.waiting:wait.elapsed": {
    "file": "spec/loop/charts/request.ts",
    "line": 117,
    "text": "waiting: { on: { 'wait.elapsed': { target: 'sending', meta: cite('RETRY-1') } } },"
   },
   "compaction.eliding:history.elided[summaryIsWorthATurn]": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 67,
    "text": "{ guard: 'summaryIsWorthATurn', target: 'summarising', meta: cite('COMPACT-3', 'COMPACT-8') },"
   },
   "compaction.eliding:history.elided": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 68,
    "text": "{ target: 'done', actions: 'announceElision', meta: cite('COMPACT-2') },"
   },
   "compaction.summarising:request.replied[summaryIsUsable]": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 76,
    "text": "{ guard: 'summaryIsUsable', target: 'done', actions: ['foldHistory', 'announceSummary'], meta: cite('COMPACT-3', 'COMPACT-7'), }"
   },
   "compaction.summarising:request.replied": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 82,
    "text": "{ target: 'done', actions: ['warnOfFailure', 'announceSummary'], meta: cite('COMPACT-5') },"
   },
   "compaction.summarising:request.failed": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 84,
    "text": "'request.failed': { target: 'done', actions: ['warnOfFailure', 'announceSummary'], meta: cite('COMPACT-5'), }"
   },
   "batch:call.closed": {
    "file": "spec/loop/charts/batch.ts",
    "line": 132,
    "text": "'call.closed': { actions: 'countClosed', meta: cite('LOOP-7') },"
   },
   "batch:halt": {
    "file": "spec/loop/charts/batch.ts",
    "line": 133,
    "text": "halt: { target: '.draining', actions: ['skipRest', 'giveUpRest'], meta: cite('CANCEL-1', 'FOLLOW-2') },"
   },
   "batch.inspecting:call.inspected[delegateIsNext]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 140,
    "text": "{ guard: 'delegateIsNext', target: 'planning', meta: cite('DELEGATE-12') },"
   },
   "batch.inspecting:call.inspected[mayRunAlongside]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 141,
    "text": "{ guard: 'mayRunAlongside', target: 'filling', actions: ['startCall', 'countOpened'], meta: cite('BATCH-1'), }"
   },
   "batch.inspecting:call.inspected[noneOpen]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 147,
    "text": "{ guard: 'noneOpen', target: 'draining', actions: ['startCall', 'countOpened'], meta: cite('BATCH-2'), }"
   },
   "batch.inspecting:call.inspected": {
    "file": "spec/loop/charts/batch.ts",
    "line": 153,
    "text": "{ target: 'draining', meta: cite('BATCH-2') },"
   },
   "batch.planning:delegation.planned": {
    "file": "spec/loop/charts/batch.ts",
    "line": 160,
    "text": "'delegation.planned': { target: 'delegating', actions: 'notePlan', meta: cite('DELEGATE-11', 'DELEGATE-13'), }"
   },
   "batch.delegating:call.inspected": {
    "file": "spec/loop/charts/batch.ts",
    "line": 170,
    "text": "'call.inspected': { target: 'grouping', actions: ['startCall', 'countOpened'], meta: cite('DELEGATE-1'), }"
   },
   "batch.grouping:always[groupHasStarted]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 179,
    "text": "{ guard: 'groupHasStarted', target: 'draining', meta: cite('DELEGATE-12') },"
   },
   "batch.grouping:always": {
    "file": "spec/loop/charts/batch.ts",
    "line": 180,
    "text": "{ target: 'delegating', meta: cite('DELEGATE-11') },"
   },
   "batch.filling:always[noneLeft]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 186,
    "text": "{ guard: 'noneLeft', target: 'draining', meta: cite('LOOP-4') },"
   },
   "batch.filling:always[hasRoom]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 187,
    "text": "{ guard: 'hasRoom', target: 'inspecting', meta: cite('BATCH-1') },"
   },
   "batch.draining:always[allClosed]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 193,
    "text": "{ guard: 'allClosed', target: 'done', meta: cite('LOOP-7') },"
   },
   "batch.draining:always[noneOpen]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 194,
    "text": "{ guard: 'noneOpen', target: 'inspecting', meta: cite('BATCH-2') },"
   },
   "tool-call.resolving:always[routed]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 127,
    "text": "{ guard: 'routed', target: 'admitting', actions: 'warnRouted', meta: cite('VERB-4') },"
   },
   "tool-call.resolving:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 128,
    "text": "{ target: 'admitting', meta: cite('LOOP-2', 'VERB-3') },"
   },
   "tool-call.admitting:always[besideAnswer]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 133,
    "text": "{ guard: 'besideAnswer', target: 'closed', actions: 'refuseBesideAnswer', meta: cite('ANSWER-4') },"
   },
   "tool-call.admitting:always[unpublished]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 134,
    "text": "{ guard: 'unpublished', target: 'closed', actions: ['warnUnpublished', 'refuseUnpublished'], meta: cite('GATE-1'), }"
   },
   "tool-call.admitting:always[argumentsOversized]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 140,
    "text": "{ guard: 'argumentsOversized', target: 'closed', actions: 'refuseOversized', meta: cite('GATE-2') },"
   },
   "tool-call.admitting:always[argumentsMalformed]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 141,
    "text": "{ guard: 'argumentsMalformed', target: 'closed', actions: 'refuseMalformed', meta: cite('LOOP-3', 'GATE-3'), }"
   },
   "tool-call.admitting:always[argumentsInvalid]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 147,
    "text": "{ guard: 'argumentsInvalid', target: 'closed', actions: 'refuseInvalid', meta: cite('GATE-4', 'ANSWER-2'), }"
   },
   "tool-call.admitting:always[hasScope]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 153,
    "text": "{ guard: 'hasScope', target: 'scoping', meta: cite('SCOPE-1') },"
   },
   "tool-call.admitting:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 154,
    "text": "{ target: 'admitted', meta: cite('LOOP-2') },"
   },
   "tool-call.scoping:scope.checked[inScope]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 162,
    "text": "{ guard: 'inScope', target: 'admitted', meta: cite('SCOPE-1') },"
   },
   "tool-call.scoping:scope.checked": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 163,
    "text": "{ target: 'closed', actions: 'refuseOutOfScope', meta: cite('SCOPE-1') },"
   },
   "tool-call.scoping:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 165,
    "text": "halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1') },"
   },
   "tool-call.admitted:always[needsApproval]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 170,
    "text": "{ guard: 'needsApproval', target: 'approving', meta: cite('APPROVAL-3', 'APPROVAL-6') },"
   },
   "tool-call.admitted:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 171,
    "text": "{ target: 'cleared', meta: cite('LOOP-2', 'APPROVAL-5') },"
   },
   "tool-call.approving:approval.granted": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 177,
    "text": "'approval.granted': { target: 'cleared', meta: cite('APPROVAL-3') },"
   },
   "tool-call.approving:approval.refused": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 178,
    "text": "'approval.refused': { target: 'closed', actions: 'refuseUnapproved', meta: cite('APPROVAL-2') },"
   },
   "tool-call.approving:approval.deferred": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 179,
    "text": "'approval.deferred': { actions: 'reportDeferral', meta: cite('APPROVAL-7') },"
   },
   "tool-call.approving:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 180,
    "text": "halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1', 'APPROVAL-10') },"
   },
   "tool-call.cleared:always[hasBeforeHooks]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 185,
    "text": "{ guard: 'hasBeforeHooks', target: 'screening', meta: cite('HOOK-2') },"
   },
   "tool-call.cleared:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 186,
    "text": "{ target: 'running', meta: cite('LOOP-2') },"
   },
   "tool-call.screening:hooks.proceeded": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 192,
    "text": "'hooks.proceeded': { target: 'running', meta: cite('HOOK-2', 'HOOK-12') },"
   },
   "tool-call.screening:hooks.blocked": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 193,
    "text": "'hooks.blocked': { target: 'closed', actions: 'refuseBlocked', meta: cite('HOOK-3') },"
   },
   "tool-call.screening:hooks.failed": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 194,
    "text": "'hooks.failed': { target: 'closed', actions: 'refuseUnscreened', meta: cite('HOOK-4') },"
   },
   "tool-call.screening:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 195,
    "text": "halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1') },"
   },
   "tool-call.running:child.unfunded": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 211,
    "text": "'child.unfunded': { target: 'closed', actions: 'refuseUnfunded', meta: cite('DELEGATE-7') },"
   },
   "tool-call.running:tool.finished": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 212,
    "text": "'tool.finished': { target: 'finished', actions: ['noteAnswer', 'limitResult'], meta: cite('LOOP-8', 'GATE-5'), }"
   },
   "tool-call.running:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 217,
    "text": "halt: { target: 'closed', actions: 'recordInterrupted', meta: cite('FOLLOW-3') },"
   },
   "tool-call.running.dispatching:always[delegates]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 203,
    "text": "{ guard: 'delegates', target: 'child', meta: cite('DELEGATE-1') },"
   },
   "tool-call.running.dispatching:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 204,
    "text": "{ target: 'tool', meta: cite('LOOP-2') },"
   },
   "tool-call.finished:always[hasAfterHooks]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 222,
    "text": "{ guard: 'hasAfterHooks', target: 'reviewing', meta: cite('HOOK-5') },"
   },
   "tool-call.finished:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 223,
    "text": "{ target: 'closed', actions: 'recordOutput', meta: cite('LOOP-4') },"
   },
   "tool-call.reviewing:hooks.proceeded": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 229,
    "text": "'hooks.proceeded': { target: 'closed', actions: ['limitResult', 'recordOutput'], meta: cite('HOOK-5', 'GATE-5'), }"
   },
   "tool-call.reviewing:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 234,
    "text": "halt: { target: 'closed', actions: ['limitResult', 'recordOutput'], meta: cite('FOLLOW-3') },"
   },
   "approval.required:always[someoneCanBeAsked]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 53,
    "text": "{ guard: 'someoneCanBeAsked', target: 'asking', meta: cite('APPROVAL-3') },"
   },
   "approval.required:always": {
    "file": "spec/loop/charts/approval.ts",
    "line": 54,
    "text": "{ target: 'refused', actions: 'reportNobody', meta: cite('APPROVAL-1', 'APPROVAL-11') },"
   },
   "approval.asking:approval.answered[allowed]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 61,
    "text": "{ guard: 'allowed', target: 'granted', meta: cite('APPROVAL-3') },"
   },
   "approval.asking:approval.answered[deferred]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 62,
    "text": "{ guard: 'deferred', target: 'deferred', actions: 'reportDeferral', meta: cite('APPROVAL-7') },"
   },
   "approval.asking:approval.answered": {
    "file": "spec/loop/charts/approval.ts",
    "line": 63,
    "text": "{ target: 'refused', actions: 'reportDenial', meta: cite('APPROVAL-2') },"
   },
   "approval.asking:approval.failed": {
    "file": "spec/loop/charts/approval.ts",
    "line": 65,
    "text": "'approval.failed': { target: 'refused', actions: 'reportFailure', meta: cite('APPROVAL-4') },"
   },
   "approval.deferred:approval.answered[allowed]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 72,
    "text": "{ guard: 'allowed', target: 'granted', meta: cite('APPROVAL-8') },"
   },
   "approval.deferred:approval.answered": {
    "file": "spec/loop/charts/approval.ts",
    "line": 73,
    "text": "{ target: 'refused', actions: 'reportDenial', meta: cite('APPROVAL-8') },"
   },
   "hooks.calling:hook.answered[failedAfterCall]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 61,
    "text": "{ guard: 'failedAfterCall', target: 'advancing', actions: ['warnOfFailure', 'addNote'], meta: cite('HOOK-6'), }"
   },
   "hooks.calling:hook.answered[afterCall]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 67,
    "text": "{ guard: 'afterCall', target: 'advancing', actions: 'addNote', meta: cite('HOOK-5', 'HOOK-6') },"
   },
   "hooks.calling:hook.answered[proceeds]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 68,
    "text": "{ guard: 'proceeds', target: 'advancing', meta: cite('HOOK-13') },"
   },
   "hooks.calling:hook.answered[blocks]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 69,
    "text": "{ guard: 'blocks', target: 'blocked', meta: cite('HOOK-3', 'HOOK-8', 'HOOK-13') },"
   },
   "hooks.calling:hook.answered": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 70,
    "text": "{ target: 'failed', actions: 'warnOfFailure', meta: cite('HOOK-4', 'HOOK-10') },"
   },
   "hooks.advancing:always[allHaveRun]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 77,
    "text": "{ guard: 'allHaveRun', target: 'proceeded', meta: cite('HOOK-13') },"
   },
   "hooks.advancing:always": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 78,
    "text": "{ target: 'calling', meta: cite('HOOK-13') },"
   },
   "delegation.asking:budget.left": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 81,
    "text": "on: { 'budget.left': { target: 'inspecting', actions: 'noteWhatIsLeft', meta: cite('DELEGATE-5') } },"
   },
   "delegation.inspecting:call.inspected[childIsHarmless]": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 87,
    "text": "{ guard: 'childIsHarmless', target: 'gathering', actions: 'countChild', meta: cite('DELEGATE-11') },"
   },
   "delegation.inspecting:call.inspected": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 88,
    "text": "{ target: 'dividing', meta: cite('DELEGATE-12') },"
   },
   "delegation.gathering:always[groupIsComplete]": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 94,
    "text": "{ guard: 'groupIsComplete', target: 'dividing', meta: cite('DELEGATE-11') },"
   },
   "delegation.gathering:always": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 95,
    "text": "{ target: 'inspecting', meta: cite('DELEGATE-11') },"
   },
   "delegation.dividing:always[enoughToShare]": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 100,
    "text": "{ guard: 'enoughToShare', target: 'together', meta: cite('DELEGATE-13') },"
   },
   "delegation.dividing:always": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 101,
    "text": "{ target: 'alone', meta: cite('DELEGATE-5', 'DELEGATE-12', 'DELEGATE-13') },"
   },
   "child.funding:always[nothingLeft]": {
    "file": "spec/loop/charts/child.ts",
    "line": 41,
    "text": "{ guard: 'nothingLeft', target: 'unfunded', meta: cite('DELEGATE-7') },"
   },
   "child.funding:always": {
    "file": "spec/loop/charts/child.ts",
    "line": 42,
    "text": "{ target: 'running', meta: cite('DELEGATE-1', 'DELEGATE-5') },"
   },
   "child.running:child.asked": {
    "file": "spec/loop/charts/child.ts",
    "line": 49,
    "text": "'child.asked': { actions: 'reportTurn', meta: cite('DELEGATE-6') },"
   },
   "child.running:child.spent": {
    "file": "spec/loop/charts/child.ts",
    "line": 50,
    "text": "'child.spent': { actions: 'reportSpend', meta: cite('DELEGATE-6') },"
   },
   "child.running:child.finished": {
    "file": "spec/loop/charts/child.ts",
    "line": 51,
    "text": "'child.finished': { target: 'ended', meta: cite('DELEGATE-2', 'DELEGATE-10') },"
   },
   "pack.requested:always[askingAfterAbsent]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 72,
    "text": "{ guard: 'askingAfterAbsent', target: 'refused', actions: 'refuseUnknown', meta: cite('PACK-7') },"
   },
   "pack.requested:always[onlyAsking]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 73,
    "text": "{ guard: 'onlyAsking', target: 'installed', meta: cite('PACK-10') },"
   },
   "pack.requested:always[offered]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 74,
    "text": "{ guard: 'offered', target: 'discovered', meta: cite('PACK-4') },"
   },
   "pack.requested:always[absent]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 75,
    "text": "{ guard: 'absent', target: 'refused', actions: ['auditUnknown', 'refuseUnknown'], meta: cite('PACK-7'), }"
   },
   "pack.requested:always[unauthorised]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 81,
    "text": "{ guard: 'unauthorised', target: 'refused', actions: ['auditUnauthorised', 'refuseUnauthorised'], meta: cite('PACK-9'), }"
   },
   "pack.requested:always[unacceptable]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 87,
    "text": "{ guard: 'unacceptable', target: 'refused', actions: ['auditUnfit', 'refuseUnfit'], meta: cite('PACK-13'), }"
   },
   "pack.requested:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 93,
    "text": "{ target: 'saving', meta: cite('PACK-7', 'PACK-9') },"
   },
   "pack.discovered:always[unacceptable]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 98,
    "text": "{ guard: 'unacceptable', target: 'refused', actions: ['auditUnclean', 'refuseUnclean'], meta: cite('PACK-1', 'PACK-6'), }"
   },
   "pack.discovered:always[unauthorised]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 104,
    "text": "{ guard: 'unauthorised', target: 'refused', actions: ['auditUnauthorised', 'refuseUnauthorised'], meta: cite('PACK-9'), }"
   },
   "pack.discovered:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 110,
    "text": "{ target: 'linted', meta: cite('PACK-4') },"
   },
   "pack.linted:always[widensReads]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 115,
    "text": "{ guard: 'widensReads', target: 'readsCompared', actions: 'dropRead', meta: cite('PACK-5') },"
   },
   "pack.linted:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 116,
    "text": "{ target: 'readsCompared', meta: cite('PACK-5') },"
   },
   "pack.readsCompared:always[widensWrites]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 121,
    "text": "{ guard: 'widensWrites', target: 'writesCompared', actions: 'dropWrite', meta: cite('PACK-5') },"
   },
   "pack.readsCompared:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 122,
    "text": "{ target: 'writesCompared', meta: cite('PACK-5') },"
   },
   "pack.writesCompared:always[widensTriggers]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 127,
    "text": "{ guard: 'widensTriggers', target: 'saving', actions: 'dropSense', meta: cite('PACK-5') },"
   },
   "pack.writesCompared:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 128,
    "text": "{ target: 'saving', meta: cite('PACK-5') },"
   },
   "pack.saving:change.saved[removing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 136,
    "text": "{ guard: 'removing', target: 'removed', actions: 'auditChange', meta: cite('PACK-7') },"
   },
   "pack.saving:change.saved": {
    "file": "spec/packs/pack-chart.ts",
    "line": 137,
    "text": "{ target: 'installed', actions: 'auditChange', meta: cite('PACK-4', 'PACK-12') },"
   },
   "pack.installed:assessed[filesChanged]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 145,
    "text": "{ guard: 'filesChanged', target: 'unavailable', actions: 'noteChanged', meta: cite('PACK-8') },"
   },
   "pack.installed:assessed[disabled]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 146,
    "text": "{ guard: 'disabled', target: 'disabled', meta: cite('PACK-7') },"
   },
   "pack.installed:assessed[grantMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 147,
    "text": "{ guard: 'grantMissing', target: 'unavailable', actions: 'noteNoGrant', meta: cite('PACK-10') },"
   },
   "pack.installed:assessed[bindingMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 148,
    "text": "{ guard: 'bindingMissing', target: 'unavailable', actions: 'noteNoBinding', meta: cite('PACK-10'), }"
   },
   "pack.installed:assessed[programMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 154,
    "text": "{ guard: 'programMissing', target: 'unavailable', actions: 'noteNoProgram', meta: cite('PACK-10'), }"
   },
   "pack.installed:assessed[sandboxMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 160,
    "text": "{ guard: 'sandboxMissing', target: 'unavailable', actions: 'noteNoSandbox', meta: cite('PACK-10'), }"
   },
   "pack.installed:assessed": {
    "file": "spec/packs/pack-chart.ts",
    "line": 166,
    "text": "{ target: 'available', meta: cite('PACK-10') },"
   },
   "invocation.resolving:resolved[packUnknown]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 89,
    "text": "{ guard: 'packUnknown', target: 'ended', actions: 'refuseUnknownPack', meta: cite('PACK-7', 'EXEC-18'), }"
   },
   "invocation.resolving:resolved[filesChanged]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 95,
    "text": "{ guard: 'filesChanged', target: 'ended', actions: 'refuseChanged', meta: cite('PACK-8') },"
   },
   "invocation.resolving:resolved[disabled]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 96,
    "text": "{ guard: 'disabled', target: 'ended', actions: 'refuseDisabled', meta: cite('PACK-7') },"
   },
   "invocation.resolving:resolved[commandUnknown]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 97,
    "text": "{ guard: 'commandUnknown', target: 'ended', actions: 'refuseUnknownCommand', meta: cite('EXEC-1') },"
   },
   "invocation.resolving:resolved[inputInvalid]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 98,
    "text": "{ guard: 'inputInvalid', target: 'ended', actions: 'refuseInvalid', meta: cite('EXEC-1', 'EXEC-2', 'EXEC-3'), }"
   },
   "invocation.resolving:resolved[grantMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 104,
    "text": "{ guard: 'grantMissing', target: 'ended', actions: 'refuseUngranted', meta: cite('EXEC-4') },"
   },
   "invocation.resolving:resolved[audienceTooWide]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 105,
    "text": "{ guard: 'audienceTooWide', target: 'ended', actions: 'refuseAudience', meta: cite('EXEC-5') },"
   },
   "invocation.resolving:resolved[bindingMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 106,
    "text": "{ guard: 'bindingMissing', target: 'ended', actions: 'refuseUnbound', meta: cite('EXEC-9') },"
   },
   "invocation.resolving:resolved[programMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 107,
    "text": "{ guard: 'programMissing', target: 'ended', actions: 'refuseNoProgram', meta: cite('PACK-10') },"
   },
   "invocation.resolving:resolved[sandboxMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 108,
    "text": "{ guard: 'sandboxMissing', target: 'ended', actions: 'refuseNoSandbox', meta: cite('EXEC-14') },"
   },
   "invocation.resolving:resolved[awaitsConfirmation]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 109,
    "text": "{ guard: 'awaitsConfirmation', target: 'confirming', meta: cite('EXEC-6', 'EXEC-7', 'EXEC-21') },"
   },
   "invocation.resolving:resolved": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 110,
    "text": "{ target: 'executing', actions: ['noteAccess', 'mintBinding', 'runAdapter'], meta: cite('EXEC-9', 'EXEC-12'), }"
   },
   "invocation.confirming:approval.granted": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 121,
    "text": "'approval.granted': { target: 'resolving', actions: 'noteConfirmed', meta: cite('EXEC-8') },"
   },
   "invocation.confirming:approval.refused[nobodyToAsk]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 123,
    "text": "{ guard: 'nobodyToAsk', target: 'ended', actions: 'refuseUnasked', meta: cite('EXEC-6') },"
   },
   "invocation.confirming:approval.refused": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 124,
    "text": "{ target: 'ended', actions: 'refuseUnconfirmed', meta: cite('EXEC-6') },"
   },
   "invocation.executing:adapter.finished[writeInconclusive]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 131,
    "text": "{ guard: 'writeInconclusive', target: 'ended', actions: ['noteOutcome', 'warnOfEffect', 'maskOutput'], meta: cite('EXEC-20'), }"
   },
   "invocation.executing:adapter.finished": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 137,
    "text": "{ target: 'ended', actions: ['noteOutcome', 'maskOutput'], meta: cite('EXEC-10', 'EXEC-15', 'EXEC-17'), }"
   },
   "sense.resolving:resolved[packUnknown]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 76,
    "text": "{ guard: 'packUnknown', target: 'ended', actions: 'refuseUnknownPack', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[filesChanged]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 77,
    "text": "{ guard: 'filesChanged', target: 'ended', actions: 'refuseChanged', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[disabled]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 78,
    "text": "{ guard: 'disabled', target: 'ended', actions: 'refuseDisabled', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[triggerUnknown]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 79,
    "text": "{ guard: 'triggerUnknown', target: 'ended', actions: 'refuseUnknownTrigger', meta: cite('SENSE-2'), }"
   },
   "sense.resolving:resolved[grantMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 85,
    "text": "{ guard: 'grantMissing', target: 'ended', actions: 'refuseUngranted', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[bindingMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 86,
    "text": "{ guard: 'bindingMissing', target: 'ended', actions: 'refuseUnbound', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[programMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 87,
    "text": "{ guard: 'programMissing', target: 'ended', actions: 'refuseNoProgram', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[sandboxMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 88,
    "text": "{ guard: 'sandboxMissing', target: 'ended', actions: 'refuseNoSandbox', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[polling]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 89,
    "text": "{ guard: 'polling', target: 'polling', actions: 'noteSchedule', meta: cite('SENSE-1') },"
   },
   "sense.resolving:resolved[unsigned]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 90,
    "text": "{ guard: 'unsigned', target: 'ended', actions: 'refuseUnsigned', meta: cite('SENSE-4') },"
   },
   "sense.resolving:resolved": {
    "file": "spec/packs/sense-chart.ts",
    "line": 91,
    "text": "{ target: 'sifting', actions: ['maskOutput', 'nextEvent'], meta: cite('SENSE-4') },"
   },
   "sense.polling:adapter.finished[sourceAnswered]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 99,
    "text": "{ guard: 'sourceAnswered', target: 'sifting', actions: ['maskOutput', 'keepSchedule', 'nextEvent'], meta: cite('SENSE-1', 'SENSE-7'), }"
   },
   "sense.polling:adapter.finished": {
    "file": "spec/packs/sense-chart.ts",
    "line": 105,
    "text": "{ target: 'ended', actions: ['noteFailure', 'maskOutput', 'backOff'], meta: cite('SENSE-6') },"
   },
   "sense.sifting:event.offered[alreadySeen]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 113,
    "text": "{ guard: 'alreadySeen', actions: 'nextEvent', meta: cite('SENSE-1') },"
   },
   "sense.sifting:event.offered[inboxHasRoom]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 114,
    "text": "{ guard: 'inboxHasRoom', actions: ['storeEvent', 'moveCursor', 'nextEvent'], meta: cite('SENSE-1', 'SENSE-5'), }"
   },
   "sense.sifting:event.offered": {
    "file": "spec/packs/sense-chart.ts",
    "line": 119,
    "text": "{ target: 'ended', actions: 'noteFull', meta: cite('SENSE-5') },"
   },
   "sense.sifting:events.exhausted": {
    "file": "spec/packs/sense-chart.ts",
    "line": 121,
    "text": "'events.exhausted': { target: 'ended', meta: cite('SENSE-1') },"
   },
   "task-call.asked:always[onlyReads]": {
    "file": "spec/rule-repair/task-call-chart.ts",
    "line": 22,
    "text": "{ guard: 'onlyReads', target: 'served', meta: cite('RULE-1') },"
   },
   "task-call.asked:always": {
    "file": "spec/rule-repair/task-call-chart.ts",
    "line": 23,
    "text": "{ target: 'unsupported', meta: cite('RULE-2') },"
   },
   "notice.reported:always[nothingMeasured]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 45,
    "text": "{ guard: 'nothingMeasured', target: 'quiet', meta: cite('NOTICE-2') },"
   },
   "notice.reported:always[onlyObserving]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 46,
    "text": "{ guard: 'onlyObserving', target: 'measured', meta: cite('NOTICE-8') },"
   },
   "notice.reported:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 47,
    "text": "{ target: 'measured', actions: 'countEvidence', meta: cite('VERDICT-5') },"
   },
   "notice.measured:always[alerting]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 52,
    "text": "{ guard: 'alerting', target: 'alerting', meta: cite('NOTICE-1') },"
   },
   "notice.measured:always[answersAlert]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 53,
    "text": "{ guard: 'answersAlert', target: 'recovered', meta: cite('NOTICE-5') },"
   },
   "notice.measured:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 54,
    "text": "{ target: 'quiet', meta: cite('NOTICE-1') },"
   },
   "notice.alerting:always[saysSomethingNew]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 59,
    "text": "{ guard: 'saysSomethingNew', target: 'raised', meta: cite('NOTICE-4') },"
   },
   "notice.alerting:always[cooledDown]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 60,
    "text": "{ guard: 'cooledDown', target: 'raised', meta: cite('NOTICE-4') },"
   },
   "notice.alerting:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 61,
    "text": "{ target: 'quiet', actions: 'countSuppressed', meta: cite('NOTICE-4') },"
   },
   "notice.raised:always[onlyObserving]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 67,
    "text": "{ guard: 'onlyObserving', target: 'observed', meta: cite('NOTICE-8') },"
   },
   "notice.raised:always[breakerTripped]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 68,
    "text": "{ guard: 'breakerTripped', target: 'quiet', meta: cite('NOTICE-6') },"
   },
   "notice.raised:always[windowFull]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 69,
    "text": "{ guard: 'windowFull', target: 'noticed', actions: ['callPerson', 'tripBreaker'], meta: cite('NOTICE-6'), }"
   },
   "notice.raised:always[breached]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 75,
    "text": "{ guard: 'breached', target: 'noticed', actions: ['postBreach', 'captureCase'], meta: cite('NOTICE-1'), }"
   },
   "notice.raised:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 81,
    "text": "{ target: 'noticed', actions: 'postTrend', meta: cite('NOTICE-3') },"
   },
   "notice.observed:always[breached]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 86,
    "text": "{ guard: 'breached', target: 'noticed', actions: 'journalBreach', meta: cite('NOTICE-8') },"
   },
   "notice.observed:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 87,
    "text": "{ target: 'noticed', actions: 'journalTrend', meta: cite('NOTICE-8') },"
   },
   "episode.due:always[nothingToDo]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 62,
    "text": "{ guard: 'nothingToDo', target: 'idle', meta: cite('REPAIR-2', 'NOTICE-6', 'NOTICE-8') },"
   },
   "episode.due:always": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 63,
    "text": "{ target: 'working', meta: cite('REPAIR-2') },"
   },
   "episode.working:rule.proposed[hasCandidate]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 70,
    "text": "{ guard: 'hasCandidate', actions: 'refuseForCandidate', meta: cite('REPAIR-3') },"
   },
   "episode.working:rule.proposed[alreadySaid]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 71,
    "text": "{ guard: 'alreadySaid', actions: 'suppressProposal', meta: cite('REPAIR-4') },"
   },
   "episode.working:rule.proposed": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 72,
    "text": "{ actions: ['addCandidate', 'noteCandidate'], meta: cite('REPAIR-3') },"
   },
   "episode.working:notice.acknowledged[namesOwnCandidate]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 75,
    "text": "{ guard: 'namesOwnCandidate', target: 'resolved', actions: 'noteAdded', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.acknowledged": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 76,
    "text": "{ actions: 'refuseAcknowledgement', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.resolved[hasCandidate]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 79,
    "text": "{ guard: 'hasCandidate', actions: 'refuseForCandidate', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.resolved[wellFounded]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 80,
    "text": "{ guard: 'wellFounded', target: 'resolved', actions: 'noteResolution', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.resolved": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 81,
    "text": "{ actions: 'refuseCitation', meta: cite('REPAIR-5') },"
   },
   "episode.working:agent.ended[lastAttempt]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 84,
    "text": "{ guard: 'lastAttempt', target: 'abandoned', actions: 'noteFailure', meta: cite('REPAIR-7') },"
   },
   "episode.working:agent.ended": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 85,
    "text": "{ target: 'postponed', actions: 'noteFailure', meta: cite('REPAIR-6', 'REPAIR-7') },"
   },
   "rule.candidate:always[onlyObserving]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 58,
    "text": "{ guard: 'onlyObserving', target: 'untouched', meta: cite('NOTICE-8') },"
   },
   "rule.candidate:always[noReplayLeft]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 59,
    "text": "{ guard: 'noReplayLeft', target: 'trial', meta: cite('VERDICT-4') },"
   },
   "rule.candidate:always[outOfTime]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 60,
    "text": "{ guard: 'outOfTime', target: 'trial', actions: 'noteBudget', meta: cite('VERDICT-7') },"
   },
   "rule.candidate:always": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 61,
    "text": "{ target: 'replaying', meta: cite('VERDICT-2') },"
   },
   "rule.replaying:replayed[madeSomethingWorse]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 68,
    "text": "{ guard: 'madeSomethingWorse', target: 'retired', actions: 'noteRegression', meta: cite('VERDICT-3'), }"
   },
   "rule.replaying:replayed[mendedAFailure]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 74,
    "text": "{ guard: 'mendedAFailure', target: 'active', actions: 'noteGain', meta: cite('VERDICT-1', 'VERDICT-2'), }"
   },
   "rule.replaying:replayed[failureWasJudged]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 80,
    "text": "{ guard: 'failureWasJudged', target: 'retired', actions: 'noteNoGain', meta: cite('VERDICT-3') },"
   },
   "rule.replaying:replayed": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 81,
    "text": "{ target: 'trial', actions: 'noteUndecided', meta: cite('VERDICT-4') },"
   },
   "rule.trial:tallied[tooFewSessions]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 89,
    "text": "{ guard: 'tooFewSessions', target: 'pending', meta: cite('VERDICT-5') },"
   },
   "rule.trial:tallied[didBetter]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 90,
    "text": "{ guard: 'didBetter', target: 'active', actions: 'noteTrialPassed', meta: cite('VERDICT-1', 'VERDICT-6'), }"
   },
   "rule.trial:tallied": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 96,
    "text": "{ target: 'retired', actions: 'noteTrialFailed', meta: cite('VERDICT-6') },"
   }
  },
  "requirements": {
   "LOOP-1": {
    "level": "MUST",
    "statement": "A run gives the model the prompt, instruction and tools, and ends `completed` with the text of a whole response that calls nothing.",
    "reason": "This is the loop's plain job."
   },
   "LOOP-2": {
    "level": "MUST",
    "statement": "A call that nothing forbids runs exactly once.",
    "reason": "A skipped call stalls the task, and a repeated one repeats its effect."
   },
   "LOOP-3": {
    "level": "MUST",
    "statement": "A tool runs only if the model named it, and with the very arguments that the model sent.",
    "reason": "Repaired or partial arguments do something that nobody asked for."
   },
   "LOOP-4": {
    "level": "MUST",
    "statement": "A tool's output reaches the model in the next request, tied to its call.",
    "reason": "The model acts on what it believes happened."
   },
   "LOOP-5": {
    "level": "MUST",
    "statement": "A call that the model was still writing when its response was cut never runs.",
    "reason": "Arguments that happen to parse may still be half of what was meant."
   },
   "LOOP-6": {
    "level": "MUST",
    "statement": "A response that was cut short, broke off or failed is never reported as `completed`.",
    "reason": "The host would take a fragment for the answer."
   },
   "LOOP-7": {
    "level": "MUST",
    "statement": "Every call that stays in the conversation gets exactly one result, whatever became of it.",
    "reason": "The model must learn of each call, and the provider insists on it."
   },
   "LOOP-8": {
    "level": "MUST",
    "statement": "A tool that fails is not run again unasked, and costs the calls beside it nothing.",
    "reason": "It may have had its effect before it failed."
   },
   "LOOP-9": {
    "level": "MUST",
    "statement": "A run ends, within a bounded time and number of requests.",
    "reason": "A run that hangs or spins holds its host and spends its money."
   },
   "LOOP-11": {
    "level": "MUST",
    "statement": "A provider's error that is not overcome ends the run `failed`.",
    "reason": "A failure that reads as success is never looked into."
   },
   "LOOP-13": {
    "level": "MUST",
    "statement": "A refusal by the model is not retried, and is not reported as an empty success.",
    "reason": "Asking again costs money and gets the same answer."
   },
   "LOOP-14": {
    "level": "MUST",
    "statement": "No call of a truncated or refused response runs, and after a truncation each of its calls gets a failed result that is not empty, and the run goes on.",
    "reason": "The calls before the cut were planned together with the lost ones."
   },
   "LOOP-15": {
    "level": "MUST",
    "statement": "A response without calls that is cut short, and any refusal, stops the run `provider-incomplete`, with the `reason` `max_output_tokens`, `content_filter` or `refusal`, or the provider's own word for it.",
    "reason": "The host needs to tell these from success and from each other."
   },
   "LOOP-17": {
    "level": "MUST",
    "statement": "A paused turn is sent back as it is, with no new prompt, and the run goes on.",
    "reason": "A pause is not an answer."
   },
   "CANCEL-1": {
    "level": "MUST",
    "statement": "Once a cancel is answered, no tool, approval, hook or model request starts.",
    "reason": "A user who says stop means before the next effect."
   },
   "CANCEL-2": {
    "level": "MUST",
    "statement": "A cancelled run ends `cancelled`, also when it was waiting for the model, a retry, a tool, an approval or a hook.",
    "reason": "The host must not take it for a finished task or a fault."
   },
   "CANCEL-3": {
    "level": "MUST",
    "statement": "A cancelled run ends without waiting for a reply that may never come.",
    "reason": "Cancelling is how a user gets out of a hang."
   },
   "CANCEL-4": {
    "level": "MUST",
    "statement": "A run that is cancelled, or passes its deadline, closes its open request to the model.",
    "reason": "The provider goes on generating, and billing, for as long as someone listens."
   },
   "EVENT-1": {
    "level": "MUST",
    "statement": "A run's events open with `started` and close with one `finished` that agrees with its answer; a refused run sends only `refused`.",
    "reason": "A consumer needs to know where a run begins and ends."
   },
   "FOLLOW-2": {
    "level": "MUST",
    "statement": "After any ending, a further prompt makes a request that the provider accepts.",
    "reason": "Otherwise one cancel or ceiling ruins the conversation for good."
   },
   "FOLLOW-3": {
    "level": "MUST",
    "statement": "After an interruption, a call that finished keeps its output, and one that had started is not reported as never run.",
    "reason": "Misled about effects, the model repeats or forgets them."
   },
   "RETRY-1": {
    "level": "MUST",
    "statement": "After HTTP 408, 429 or 5xx, or a connection lost before the response began, the same request is sent again.",
    "reason": "These pass by themselves."
   },
   "RETRY-2": {
    "level": "MUST",
    "statement": "A request that the provider refuses for good is not sent again.",
    "reason": "It would be refused again."
   },
   "RETRY-3": {
    "level": "MUST",
    "statement": "A request is retried at most `max_retries` times, and then the run fails.",
    "reason": "An outage must not hold a run for ever."
   },
   "RETRY-4": {
    "level": "MUST",
    "statement": "A retry waits at least as long as `retry-after` asks.",
    "reason": "Coming back sooner prolongs a rate limit."
   },
   "RETRY-5": {
    "level": "MUST",
    "statement": "A stream that is reset, ends early, falls silent or reports a transient error before any output is sent again, and nothing of it is kept.",
    "reason": "Most failures of a long response come after HTTP 200."
   },
   "RETRY-6": {
    "level": "MUST",
    "statement": "An error that a stream reports after output, or that is not transient, fails the run without a retry.",
    "reason": "The provider has judged the request itself."
   },
   "RETRY-7": {
    "level": "MUST",
    "statement": "The wait before a retry starts at `back_off_ms` and doubles, up to 8 seconds; a jitter may shorten it, except under `loop.exact-back-off`.",
    "reason": "Clients that return at once keep a provider down."
   },
   "RETRY-20": {
    "level": "MUST",
    "statement": "The header `x-should-retry` decides whether a request is sent again, whatever its status.",
    "reason": "The provider knows best, and both OpenAI's and Anthropic's SDKs obey it first."
   },
   "BUDGET-1": {
    "level": "MUST",
    "statement": "A run that wants another turn after `max_turns` stops `max-turns`; one that answers on its last turn completes, and a retry is not a turn.",
    "reason": "This is the simplest guard against a model that never stops."
   },
   "BUDGET-2": {
    "level": "MUST",
    "statement": "A ceiling of zero refuses the run before any request.",
    "reason": "Zero is read as \"no limit\" by some and \"nothing\" by others."
   },
   "BUDGET-3": {
    "level": "MUST",
    "statement": "When reported tokens, cached ones included, reach a ceiling, the run stops with that ceiling's name, its `limit` and the total `reported`, before the turn's calls run or its answer counts.",
    "reason": "Past the budget no further effect is paid for."
   },
   "BUDGET-4": {
    "level": "MUST",
    "statement": "Under a token ceiling, a response without usage stops the run `budget-unobservable`, with the `name` of that limit, before its calls run.",
    "reason": "A ceiling that cannot be seen cannot be kept."
   },
   "BUDGET-5": {
    "level": "MUST",
    "statement": "When the cost reaches its ceiling, the run stops `max-cost`, with `limit_micro_usd` and `spent_micro_usd`, before the turn's calls run or its answer counts.",
    "reason": "Past the budget no further effect is paid for."
   },
   "BUDGET-6": {
    "level": "MUST",
    "statement": "A cost ceiling on a model that the rate card does not price refuses the run before any request.",
    "reason": "It could never bind."
   },
   "BUDGET-7": {
    "level": "MUST",
    "statement": "Under a cost ceiling, a response that cannot be priced stops the run `budget-unobservable`, with the `name` of that limit, before its calls run.",
    "reason": "Unknown cost would otherwise be free."
   },
   "BUDGET-8": {
    "level": "MUST",
    "statement": "When the deadline passes, the run stops `deadline` with its `limit_ms`, whatever it was waiting for.",
    "reason": "A deadline that waits for a hung tool is none."
   },
   "USAGE-1": {
    "level": "MUST",
    "statement": "Token totals that a completed run reports are the sums of what the provider reported, with cached tokens counted once; a resumed run may count from its start or from its resumption.",
    "reason": "The wires count cached tokens differently, and budgets rest on the sum."
   },
   "USAGE-2": {
    "level": "MUST",
    "statement": "A run reports its usage if every response had one, and leaves it absent otherwise.",
    "reason": "Zero or a partial sum would pass for a fact."
   },
   "USAGE-3": {
    "level": "MUST",
    "statement": "The cost is the sum of each response's price for the model that the provider reported, rounded half up to a micro-dollar and never negative, and it names the rate card's `source` and `as_of`.",
    "reason": "Two runtimes must give the same run the same price."
   },
   "USAGE-4": {
    "level": "MUST",
    "statement": "If one response cannot be priced, the run has no cost, and its events, if it has any, give the warning `unpriced-model` and no further `cost`.",
    "reason": "Unpriced is not free."
   },
   "GATE-1": {
    "level": "MUST",
    "statement": "A call to a tool that was not offered gets a failed result, and the run goes on; under `spec.loop` the host gets the warning `unpublished-tool`.",
    "reason": "The model can correct itself, and the work so far is kept."
   },
   "GATE-2": {
    "level": "MUST",
    "statement": "A call with over 64 KiB of arguments does not run, and is replayed without them.",
    "reason": "They would fill the window on every later turn."
   },
   "GATE-3": {
    "level": "MUST",
    "statement": "A call whose tool fails gets the tool's message, and the run goes on; one whose arguments are not a JSON object never runs, and under `loop.argument-feedback` gets a failed result.",
    "reason": "The model can correct itself."
   },
   "GATE-4": {
    "level": "MUST",
    "statement": "A call whose arguments break the tool's schema, or hold a field that it does not declare, does not run, and its failed result names the field.",
    "reason": "A tool would ignore the field and do something else than was meant."
   },
   "GATE-5": {
    "level": "MUST",
    "statement": "A result of over 256 KiB, notes included, is cut to at most that size and at least 200,000 bytes, between characters, with a mark of any wording.",
    "reason": "One huge result would wedge the conversation."
   },
   "BATCH-1": {
    "level": "MUST",
    "statement": "Neighbouring calls that change nothing and need no approval run together, at most eight at once.",
    "reason": "Reads are most of a run's calls."
   },
   "BATCH-2": {
    "level": "MUST",
    "statement": "Any other call, and every call of a run with hooks, runs alone and in the model's order.",
    "reason": "Its effect, approval or hook may depend on the calls before it."
   },
   "VERB-3": {
    "level": "MUST",
    "statement": "Every gate, hook and batch judges the tool that `tool_invoke` names and its arguments, never the verb.",
    "reason": "Otherwise one approval, or none, would cover every tool."
   },
   "VERB-4": {
    "level": "MUST",
    "statement": "A call that names a tool behind the verbs directly is treated as its `tool_invoke`, with the warning `unpublished-tool-routed`.",
    "reason": "Its meaning is plain, and refusing it only costs a turn."
   },
   "VERB-5": {
    "level": "MUST",
    "statement": "A tool behind the verbs that has the name of a verb or of one of the loop's own tools refuses the run.",
    "reason": "A call to that name would have two meanings."
   },
   "APPROVAL-1": {
    "level": "MUST",
    "statement": "With no approver, a call above the ceiling does not run, and gets a failed result that is not empty.",
    "reason": "Forgetting to set up approvals must be safe."
   },
   "APPROVAL-2": {
    "level": "MUST",
    "statement": "A call that needs approval has no effect unless it was allowed, and a denied call gets a failed result.",
    "reason": "This is the promise that an approval prompt makes."
   },
   "APPROVAL-3": {
    "level": "MUST",
    "statement": "The approver is asked once about each such call, sees its arguments, and an allowed call runs once.",
    "reason": "A yes covers what was shown, one time."
   },
   "APPROVAL-4": {
    "level": "MUST",
    "statement": "An approver that fails, or gives an answer that is not a decision, has denied.",
    "reason": "Only a yes is a yes."
   },
   "APPROVAL-5": {
    "level": "MUST",
    "statement": "A call is asked about exactly when its risk is above `approve_up_to`.",
    "reason": "Unattended runs need a line, and it is drawn by risk alone."
   },
   "APPROVAL-6": {
    "level": "MUST",
    "statement": "Nobody is asked about a call that an earlier gate refuses.",
    "reason": "Pointless prompts teach people to say yes."
   },
   "APPROVAL-7": {
    "level": "MUST",
    "statement": "A deferred approval stops the run `awaiting-approval` with a checkpoint, before the call runs or the model is asked again; under `spec.loop` the stop has a `checkpoint_id`.",
    "reason": "A person may answer tomorrow."
   },
   "APPROVAL-8": {
    "level": "MUST",
    "statement": "Resumed in any process, the run carries out the decision once, finishes the turn's other calls, and repeats nothing.",
    "reason": "A restart must neither lose nor double an effect."
   },
   "APPROVAL-9": {
    "level": "MUST",
    "statement": "Resuming stops the run `refused` if the tools or settings have changed.",
    "reason": "The approval was for what the tool was then."
   },
   "APPROVAL-10": {
    "level": "MUST",
    "statement": "A new prompt in place of the decision closes the waiting call without running it.",
    "reason": "Moving on is not consent."
   },
   "APPROVAL-11": {
    "level": "MUST",
    "statement": "Each call that needs approval is announced by `approval-required`, and the decision by `approval-resolved`, also when nobody could be asked.",
    "reason": "A silent denial looks like a model that did nothing."
   },
   "HOOK-1": {
    "level": "MUST",
    "statement": "A hook on an unknown point, or a stop hook that names tools, refuses the run with a reason, which names an unknown point.",
    "reason": "A guard that never fires is worse than none."
   },
   "HOOK-2": {
    "level": "MUST",
    "statement": "Before-call hooks see each call that they apply to, after its approval and before it runs.",
    "reason": "They have the last word on what will really run."
   },
   "HOOK-3": {
    "level": "MUST",
    "statement": "A call that a before-call hook blocks does not run, and the model gets the reason.",
    "reason": "That is what the hook is for."
   },
   "HOOK-4": {
    "level": "MUST",
    "statement": "A before-call hook that fails, is late, or answers nonsense or over 16 KiB blocks the call, with the warning `hook-failed`.",
    "reason": "A broken guard must not let everything through."
   },
   "HOOK-5": {
    "level": "MUST",
    "statement": "After-call hooks see the outcome of each call that ran, and of no other, and their notes reach the model with that result.",
    "reason": "A note that comes a turn late is about nothing."
   },
   "HOOK-6": {
    "level": "MUST",
    "statement": "An after-call hook that blocks or fails only adds a note, and the later ones still run; one that fails is named in its note, with the warning `hook-failed`.",
    "reason": "The effect has happened, and the model must know it."
   },
   "HOOK-7": {
    "level": "MUST",
    "statement": "Stop hooks see the final text of a run that is about to complete, and no other ending.",
    "reason": "A ceiling or a cancel is not theirs to overrule."
   },
   "HOOK-8": {
    "level": "MUST",
    "statement": "When a stop hook blocks, its reason goes to the model as a prompt, and the run takes another turn within its ceilings.",
    "reason": "That is how a host says that the work is not done."
   },
   "HOOK-9": {
    "level": "MUST",
    "statement": "A fourth block stops the run `stop-hook-exhausted`.",
    "reason": "The run must end, and must not pass for a success."
   },
   "HOOK-10": {
    "level": "MUST",
    "statement": "A stop hook that fails lets the run complete, with the warning `hook-failed`.",
    "reason": "A broken hook must not burn turns."
   },
   "HOOK-11": {
    "level": "MUST",
    "statement": "A block withdraws a structured answer, and the model may be reminded once more to give one.",
    "reason": "The answer was judged not good enough."
   },
   "HOOK-12": {
    "level": "MUST",
    "statement": "A hook cannot change a call's arguments.",
    "reason": "The changed call would have passed no gate."
   },
   "HOOK-13": {
    "level": "MUST",
    "statement": "The hooks at a point run in their order, and before a call or a stop the first that does not proceed decides.",
    "reason": "Authors must be able to predict which hook speaks."
   },
   "COMPACT-1": {
    "level": "MUST",
    "statement": "The conversation is compacted before a turn exactly when the last reported prompt, cached tokens counted once, or a quarter of its bytes, reaches 80% of the window, and each compaction has one `compacted` event.",
    "reason": "Later is an overflow, and sooner loses context for nothing."
   },
   "COMPACT-2": {
    "level": "MUST",
    "statement": "The oldest results lose their payload first, marked with the word `elided`, and the newest is always kept.",
    "reason": "That costs no turn."
   },
   "COMPACT-3": {
    "level": "MUST",
    "statement": "If that is not enough and 8 KiB or more can be folded, one turn without tools summarises the old history, and the first prompt and newest turn are kept.",
    "reason": "The task and its latest state must survive word for word."
   },
   "COMPACT-4": {
    "level": "MUST",
    "statement": "A summary turn counts against every ceiling and in the usage.",
    "reason": "It is paid for like any other."
   },
   "COMPACT-5": {
    "level": "MUST",
    "statement": "A summary that fails, is empty, cut or refused is not retried and replaces nothing, and the run goes on with the warning `summary-failed`.",
    "reason": "A failed summary must not erase the history."
   },
   "COMPACT-6": {
    "level": "MUST",
    "statement": "A count from before a compaction never causes another.",
    "reason": "It describes a conversation that is gone."
   },
   "COMPACT-7": {
    "level": "MUST",
    "statement": "Compaction never parts a call from its result or its reasoning, and the next request does not end with the model's own words.",
    "reason": "The provider would refuse it."
   },
   "COMPACT-8": {
    "level": "MUST",
    "statement": "With no window declared, results are elided from 192 KiB down to 96 KiB, and no summary is made.",
    "reason": "A conversation must not grow without bound, nor turns be spent on a guess."
   },
   "RECOVER-1": {
    "level": "MUST",
    "statement": "When the provider refuses a turn as too long, the conversation is compacted as if its size were the window, with a summary only if a turn is left for one, and the model is asked again.",
    "reason": "The declared window may be wrong or absent, and the same request would be refused for ever."
   },
   "RECOVER-2": {
    "level": "MUST",
    "statement": "If that leaves more than 80% of the refused size, the longest texts but for the run's own prompts are cut to 8 KiB, until it does not, with the warning `history-cut`.",
    "reason": "Compaction spares the first prompt and the newest result, and either can be too long by itself."
   },
   "RECOVER-3": {
    "level": "MUST",
    "statement": "The run stops `failed` if nothing could be shortened, or if the provider finds the next request too long as well.",
    "reason": "Each further try costs a summary. What was shortened stays so, and the next prompt starts from there."
   },
   "RECOVER-6": {
    "level": "MUST",
    "statement": "If the model asks for the same calls again after `repeats_before_notice` repeats, they run, and a prompt then tells it once that it repeats itself; the host gets the warning `repeated-call`.",
    "reason": "A model that is told usually tries something else."
   },
   "RECOVER-7": {
    "level": "MUST",
    "statement": "If the model asks for the same calls again after `max_repeats` repeats, they do not run, and the run stops `no-progress`.",
    "reason": "A model that is stuck otherwise spends the whole budget."
   },
   "RECOVER-8": {
    "level": "MUST",
    "statement": "A repeat is a turn with the same calls and results as the turn before it in the same run, and any other turn starts the count again.",
    "reason": "Waiting for a result that changes is progress, and so is trying again when the user asks."
   },
   "ANSWER-1": {
    "level": "MUST",
    "statement": "Under an output schema the model is offered `answer`, and a valid call to it, which meets the hooks but needs no approval, completes the run with those arguments as its output.",
    "reason": "A tool call works alike on every wire."
   },
   "ANSWER-2": {
    "level": "MUST",
    "statement": "An answer that breaks the schema gets a failed result that names the field, and the run goes on.",
    "reason": "The host relies on the shape without checking it."
   },
   "ANSWER-3": {
    "level": "MUST",
    "statement": "An ending in prose gets one reminder, with `answer` forced only from then on, and prose again stops the run `unstructured` with no output.",
    "reason": "Forcing it sooner would keep the model from working."
   },
   "ANSWER-4": {
    "level": "MUST",
    "statement": "Every call beside `answer` in one response is refused.",
    "reason": "The answer was written without their results."
   },
   "ANSWER-5": {
    "level": "MUST",
    "statement": "An output schema that is not for an object, or two tools of one name, `answer` included, refuses the run.",
    "reason": "No provider would take the request."
   },
   "SCOPE-1": {
    "level": "MUST",
    "statement": "A write that the scope refuses has no effect, and nobody is asked about it.",
    "reason": "The scope is a limit that no answer at a prompt can lift."
   },
   "DELEGATE-1": {
    "level": "MUST",
    "statement": "`delegate` starts a child whose conversation holds only the task, with the parent's instruction and tools but without `answer` and `delegate`.",
    "reason": "The point is to keep the work out of the parent conversation; one level keeps the tree bounded."
   },
   "DELEGATE-2": {
    "level": "MUST",
    "statement": "The call's result gives the `kind` of the child's stop, its turns and last text, and is failed unless the child completed; the parent goes on either way.",
    "reason": "The parent must not take half a job for a whole one, nor lose its own work over it."
   },
   "DELEGATE-5": {
    "level": "MUST",
    "statement": "A child's ceilings are what is left of its parent's, and it takes at most `delegate.max_turns` turns.",
    "reason": "A child with limits of its own makes those of the run meaningless."
   },
   "DELEGATE-6": {
    "level": "MUST",
    "statement": "A child's turns, tokens and cost count once towards its parent's totals and ceilings, however it ends.",
    "reason": "The host pays for the whole tree."
   },
   "DELEGATE-7": {
    "level": "MUST",
    "statement": "When nothing is left under a ceiling, `delegate` fails without a request.",
    "reason": "The first request of the child would already be over it."
   },
   "DELEGATE-8": {
    "level": "MUST",
    "statement": "A cancel or the deadline ends the children with the parent, and under `loop.time-left` a child's tools are told the parent's time left.",
    "reason": "A child that outlives its run acts with nobody watching."
   },
   "DELEGATE-10": {
    "level": "MUST",
    "statement": "An approval that is deferred inside a child ends that child, and its call does not run.",
    "reason": "A checkpoint holds one conversation. The parent can make the call itself, and wait."
   },
   "DELEGATE-11": {
    "level": "MUST",
    "statement": "Neighbouring delegates whose tools change nothing and need no approval run together, at most `delegate.parallel` at once, and report in the order of their calls.",
    "reason": "Independent searches are what delegates are mostly for."
   },
   "DELEGATE-12": {
    "level": "MUST",
    "statement": "Any other delegate, and every delegate of a run with hooks, runs alone, and no delegate runs beside an ordinary call.",
    "reason": "Two children that write would race, and two that ask would confuse the approver."
   },
   "DELEGATE-13": {
    "level": "MUST",
    "statement": "Children that run together get equal shares of the turns, tokens and cost that are left, rounded down; if a share would be zero, the first runs alone.",
    "reason": "With the whole remainder each, together they would spend a multiple of it."
   },
   "MEMORY-4": {
    "level": "MUST",
    "statement": "A repeated id, an empty summary, a `supersedes` that names no other memory, or a control or bidirectional character refuses the run.",
    "reason": "Part of a set may say the opposite of the whole, and hidden characters defeat a review."
   },
   "PACK-1": {
    "level": "MUST",
    "statement": "A pack with an unknown field, a command or trigger that has no rule, or a template that names no input fails lint and is not installed.",
    "reason": "What nobody wrote a rule for must not run."
   },
   "PACK-4": {
    "level": "MUST",
    "statement": "Installing copies the pack, so a later edit of its source changes nothing.",
    "reason": "What runs must be what was reviewed."
   },
   "PACK-5": {
    "level": "MUST",
    "statement": "An upgrade that adds or alters a command or trigger, widens a land, drops a confirmation, or changes the adapter or binding, drops the grants that this affects and no other.",
    "reason": "A grant covers the pack as it was when the grant was given."
   },
   "PACK-6": {
    "level": "MUST",
    "statement": "An upgrade that fails leaves the old version working.",
    "reason": "Trying an upgrade must be safe."
   },
   "PACK-7": {
    "level": "MUST",
    "statement": "A disabled pack runs nothing until it is enabled, and a removed one is unknown and leaves no grant or binding behind.",
    "reason": "An operator needs a switch, and a clean way out."
   },
   "PACK-8": {
    "level": "MUST",
    "statement": "A pack whose installed files have changed runs nothing until it is installed again.",
    "reason": "The grants were for other files."
   },
   "PACK-9": {
    "level": "MUST",
    "statement": "Installing, removing, enabling and disabling need the `install` grant, binding needs `bind`, and only the owner grants or revokes.",
    "reason": "Whoever can change a pack or its grants can do anything that it can."
   },
   "PACK-10": {
    "level": "MUST",
    "statement": "A pack's status names the first of grant, binding, program and sandbox that the principal lacks.",
    "reason": "A capability that is absent without a reason cannot be mended."
   },
   "PACK-12": {
    "level": "MUST",
    "statement": "Every request to change a pack, its grants or its bindings writes one audit record, without the secret.",
    "reason": "The log must show how a permission came to be."
   },
   "PACK-13": {
    "level": "MUST",
    "statement": "A binding is taken only for a credential that the pack names, and is void once an upgrade changes where it goes.",
    "reason": "A secret was entrusted to one destination."
   },
   "EXEC-1": {
    "level": "MUST",
    "statement": "A command that the pack lacks, or input that breaks its schema or has a field that it does not name, is refused before anything runs.",
    "reason": "The surface is all that exists."
   },
   "EXEC-2": {
    "level": "MUST",
    "statement": "A value fills one argument of a program, meets no shell, and is refused where it would be read as an option.",
    "reason": "Input comes from models and strangers."
   },
   "EXEC-3": {
    "level": "MUST",
    "statement": "A value cannot change a request's host, climb its path or add to its query.",
    "reason": "The policy was written for the request as the surface shows it."
   },
   "EXEC-4": {
    "level": "MUST",
    "statement": "A command runs only for a principal who holds the grant of its access, and no grant implies another.",
    "reason": "Permission to write is not permission to read, nor is owning the store."
   },
   "EXEC-5": {
    "level": "MUST",
    "statement": "A request whose audience is wider than the command's land is refused before anything runs.",
    "reason": "A result cannot be taken back from those who saw it."
   },
   "EXEC-6": {
    "level": "MUST",
    "statement": "A command that needs confirmation runs only after a yes, so not after a no, a failure to ask, or with nobody to ask.",
    "reason": "Only a yes is a yes."
   },
   "EXEC-7": {
    "level": "MUST",
    "statement": "The person is shown the arguments as they will be used, is asked again for each call, and is not asked about a call that would be refused.",
    "reason": "A yes covers what was shown, once."
   },
   "EXEC-8": {
    "level": "MUST",
    "statement": "A call whose grant was revoked, or whose pack was replaced, while it awaited confirmation does not run.",
    "reason": "A question can stay open for a long time."
   },
   "EXEC-9": {
    "level": "MUST",
    "statement": "The adapter gets the host's credential or the principal's own, never another principal's, and without one nothing runs.",
    "reason": "A principal acts only as themselves."
   },
   "EXEC-10": {
    "level": "MUST",
    "statement": "A bound secret is masked in output, errors and audit records.",
    "reason": "Programs and APIs echo what they are given."
   },
   "EXEC-12": {
    "level": "MUST",
    "statement": "A `read` command cannot change the workspace, and a `write` command can.",
    "reason": "The policy is enforced, whatever the pack's author claims."
   },
   "EXEC-14": {
    "level": "MUST",
    "statement": "With no sandbox a program does not run, unless the operator allows it, which the audit record says.",
    "reason": "Running unconfined is a decision, never a fallback."
   },
   "EXEC-15": {
    "level": "MUST",
    "statement": "A command that fails, or passes its deadline, ends with a code that says which, and output past its limit is cut and says so.",
    "reason": "A wrapped program must not hang or flood its caller."
   },
   "EXEC-17": {
    "level": "MUST",
    "statement": "Every invocation, run or refused, writes exactly one audit record with its principal, command and outcome.",
    "reason": "A log with gaps proves nothing."
   },
   "EXEC-18": {
    "level": "MUST",
    "statement": "A refusal names the first gate that fails, in the order of its chart.",
    "reason": "A script or a person mends one thing at a time, and must be told the same thing by every runtime."
   },
   "EXEC-20": {
    "level": "MUST",
    "statement": "A write that was sent and got no conclusive answer is not sent again, and its error and audit record say that it may have happened.",
    "reason": "A caller who is told only that it failed will do it twice."
   },
   "EXEC-21": {
    "level": "MUST",
    "statement": "A destructive command runs only after a yes, whatever its rule says of confirmation, and an upgrade that takes the mark away drops the `write` grant.",
    "reason": "What it deletes cannot be brought back."
   },
   "SENSE-1": {
    "level": "MUST",
    "statement": "A poll stores each event once, oldest first, by its key.",
    "reason": "Sources repeat themselves."
   },
   "SENSE-2": {
    "level": "MUST",
    "statement": "A trigger meets the gates of a command, with the `sense` grant, before its source is asked or its event stored.",
    "reason": "Listening uses the same account as acting."
   },
   "SENSE-4": {
    "level": "MUST",
    "statement": "A webhook is stored only if its body is signed with the principal's binding, and once however often it comes.",
    "reason": "Anyone can send a request, or send it again."
   },
   "SENSE-5": {
    "level": "MUST",
    "statement": "A full inbox says so, and the cursor stays before the first event that was not stored.",
    "reason": "A bound must delay events, never lose them."
   },
   "SENSE-6": {
    "level": "MUST",
    "statement": "Each failed poll in a row doubles the wait for the next, a good one restores it, and commands keep working.",
    "reason": "A source in trouble needs room, and one loop must not stop the other."
   },
   "SENSE-7": {
    "level": "MUST",
    "statement": "A poll cannot write, an event starts no command, and a bound secret in an event is masked.",
    "reason": "An event is data from outside."
   },
   "RULE-1": {
    "level": "MUST",
    "statement": "The task agent can list scopes, read a scope, search the live rules and ask for the status of any rule; a failure is answered as `{ok: false, error}`.",
    "reason": "Rules are pulled when they are wanted, and a bad call must not end a task."
   },
   "RULE-2": {
    "level": "MUST",
    "statement": "Any other tool name is answered as unsupported, and no call by the task agent changes a rule.",
    "reason": "An agent that can write its own rules learns to please the protocol."
   },
   "NOTICE-1": {
    "level": "MUST",
    "statement": "An outcome strictly under its threshold, 0.9 by default, posts a `breach` notice.",
    "reason": "Repair starts from a measured failure."
   },
   "NOTICE-2": {
    "level": "MUST",
    "statement": "A score that is null or missing is no evidence: it raises no notice, is no recovery and counts in no trial.",
    "reason": "An outage must not look like health."
   },
   "NOTICE-3": {
    "level": "MUST",
    "statement": "A trend metric alerts only by falling more than 0.15 from its peak, or by staying flat five times under 0.5; while it is measured and quiet, the tool metrics are not scored.",
    "reason": "Judges are noisy and cost money."
   },
   "NOTICE-4": {
    "level": "MUST",
    "statement": "A report with no signature that the session's last one lacked posts nothing, until a cool-down, if one is set, has passed.",
    "reason": "One fault needs one repair."
   },
   "NOTICE-5": {
    "level": "MUST",
    "statement": "A clean report after an alerting one is journalled as a recovery, and the same fault then posts again.",
    "reason": "A fault that returns is news."
   },
   "NOTICE-6": {
    "level": "MUST",
    "statement": "The notice after five in the window is `needs_human`; later ones are dropped, and no episode runs until an operator resumes repair.",
    "reason": "A flood of failures is not mended by a flood of rules."
   },
   "NOTICE-8": {
    "level": "MUST",
    "statement": "With `observe_only`, notices are journalled, and nothing is posted, repaired, replayed or changed.",
    "reason": "An operator can watch before letting it act."
   },
   "REPAIR-2": {
    "level": "MUST",
    "statement": "Only settling starts an episode, on the session's oldest pending notice; the repair agent has nine tools and sees only that episode's evidence, with credentials redacted.",
    "reason": "Repair is separate from the task, and its model may be another provider."
   },
   "REPAIR-3": {
    "level": "MUST",
    "statement": "An episode adds at most one rule over all its attempts, and adds it as a candidate.",
    "reason": "One change at a time can be judged."
   },
   "REPAIR-4": {
    "level": "MUST",
    "statement": "A proposal with the words of any rule, retired ones too, or close to a live rule in its scope, is suppressed.",
    "reason": "Asking again must not undo a verdict."
   },
   "REPAIR-5": {
    "level": "MUST",
    "statement": "An episode with a candidate ends by acknowledging it; one without ends by a resolution, where `duplicate` cites an active rule and `already_covered` a candidate.",
    "reason": "A notice is closed only for a reason that can be checked."
   },
   "REPAIR-6": {
    "level": "MUST",
    "statement": "An episode that passes a limit, stops calling tools, sends malformed arguments or loses its provider fails with that cause, and its notices stay pending.",
    "reason": "The repair agent is bounded like any other."
   },
   "REPAIR-7": {
    "level": "MUST",
    "statement": "After the third failed attempt the notices are set aside.",
    "reason": "One bad notice must not block its session or bill for ever."
   },
   "VERDICT-1": {
    "level": "MUST",
    "statement": "A rule becomes active only by a replay or a whole trial that speaks for it, and the verdict is stored with it.",
    "reason": "A proposal is a guess."
   },
   "VERDICT-2": {
    "level": "MUST",
    "statement": "A candidate is promoted if a replayed failure gains at least 0.05 and nothing regresses; the replay sees the active rules and that candidate only.",
    "reason": "The gain must be its own."
   },
   "VERDICT-3": {
    "level": "MUST",
    "statement": "A candidate is retired if a replayed win, or what it aims at, loses at least 0.05, or if failures were judged and none gained.",
    "reason": "A rule that does not help is a cost."
   },
   "VERDICT-4": {
    "level": "MUST",
    "statement": "A replay that fails, is not scored or never read the candidate decides nothing and keeps its reason; after three, only the trial is left.",
    "reason": "No evidence is not a verdict."
   },
   "VERDICT-5": {
    "level": "MUST",
    "statement": "A trial counts only sessions that read the candidate and were measured on the candidate's metrics, and decides nothing before five.",
    "reason": "A session that never saw a rule says nothing of it."
   },
   "VERDICT-6": {
    "level": "MUST",
    "statement": "A whole trial promotes if no session breached or the rate is at least 0.05 under that of all earlier sessions, and otherwise retires.",
    "reason": "A baseline of failures alone would flatter every rule."
   },
   "VERDICT-7": {
    "level": "MUST",
    "statement": "Past its budget a round starts no further replay, and a replay that waits too long for its environment is inconclusive.",
    "reason": "Replays may share an environment with the task."
   },
   "STEER-1": {
    "level": "MUST",
    "statement": "A message that was accepted reaches the model before the run completes, once, in a legal place, and in the order in which it was sent.",
    "reason": "The user believes that the model got it."
   },
   "STEER-2": {
    "level": "MUST",
    "statement": "A message erases neither the prompt, nor a call that has started, nor a result that has arrived.",
    "reason": "The model would lose its task, or repeat an effect."
   },
   "STEER-3": {
    "level": "MUST",
    "statement": "A message is not an answer to an open approval.",
    "reason": "The user has not said yes."
   }
  }
 }
};
